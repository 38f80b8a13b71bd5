starts: [Adh, Alk, Azh, Bash, Dar, Esh, Far, Iz, Jal, Kash, Khar, Mir, Naz, Qad, Ras, Saf, Sam, Shah,
         Tab, Tar, Yaz, Zah, Zar, Zub]
middles: [ab, ad, ah, al, am, an, ar, av, az, em, ir, iy, un, ur]
ends: [ab, ad, ai, an, and, ar, ara, at, ek, en, esh, id, im, in, ir, iz, un, ur]
stations: [Bazaar, Citadel, Oasis, Tower, Market, Well, Court, Halt]
