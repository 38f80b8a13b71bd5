apiVersion: autoscaling.agones.dev/v1
kind: FleetAutoscaler
metadata:
  name: driftyard-matches
spec:
  fleetName: driftyard-matches
  policy:
    type: Buffer
    buffer:
      bufferSize: 2 # servers kept ready, beyond those that are allocated
      minReplicas: 2
      maxReplicas: 20
