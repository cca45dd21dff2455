RUR: {name: Ruritania, adjectives: [Ruritanian], places: [Strelsau]}
