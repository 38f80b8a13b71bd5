# A name is a start, sometimes a middle, and an end. A station adds one of the last words.
starts: [Aur, Bel, Cal, Cass, Cor, Del, Eld, Fal, Hel, Hesp, Ill, Lum, Lyr, Mar, Mer, Nov, Oph, Pall,
         Quil, Sab, Ser, Sol, Tal, Thal, Ul, Val, Vesp, Zeph]
middles: [ad, am, an, ar, av, el, en, er, id, il, im, in, ol, on, or, ul]
ends: [a, ara, ea, ene, eon, era, es, ia, ion, ira, is, ium, ix, on, ora, os, us, yx]
stations: [Station, Forum, Spire, Ring, Concourse, Terminal, Orbital, Gallery]
