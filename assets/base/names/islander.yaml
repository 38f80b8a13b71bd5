starts: [Aka, Ama, Emi, Hana, Hoku, Iri, Kai, Kea, Kori, Lani, Mako, Mira, Moa, Nai, Noa, Oki, Rai,
         Rua, Sai, Sora, Tai, Tava, Teo, Umi, Wai, Yori]
middles: [ha, ke, la, li, ma, mo, na, no, ra, ri, ta, to, va, wa]
ends: [ki, ko, lani, loa, lu, mai, mi, na, nui, ra, rei, ro, ru, shi, tea, va, ya]
stations: [Harbour, Atoll, Pier, Cove, Light, Dock, Reef, Raft]
