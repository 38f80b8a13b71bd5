readouts:
  - {place: top, text: "{shp.speed} m/s"}
