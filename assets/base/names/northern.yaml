starts: [Ald, Arn, Brand, Dal, Eld, Falk, Frey, Gal, Grim, Hal, Hav, Ing, Jor, Kald, Lind, Nor, Orm,
         Ran, Run, Sig, Skar, Sol, Stor, Tor, Ulf, Var, Vin]
middles: [a, e, i, o, ar, en, er, is, ing, el]
ends: [by, dal, fell, gard, heim, holm, lund, mark, ness, stad, sund, tun, vald, vik, voll, moen]
stations: [Hold, Anchorage, Watch, Haven, Hall, Keep, Deep, Mooring]
