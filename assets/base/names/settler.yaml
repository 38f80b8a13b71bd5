starts: [Amber, Ash, Birch, Black, Bram, Cinder, Clay, Cold, Dun, Ember, Fair, Fern, Glen, Grey, Har,
         High, Iron, Lark, Long, Mar, Oak, Pen, Raven, Red, Salt, Stan, Thorn, West, Wil]
middles: [brook, en, ing, ley, s, ton, mer, der]
ends: [bourne, bury, cliff, combe, cross, dale, field, ford, gate, hurst, mere, moor, ridge, stead,
       vale, well, wick, worth]
stations: [Landing, Junction, Wharf, Port, Quay, Crossing, Rest, Prospect]
