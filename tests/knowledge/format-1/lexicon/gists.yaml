topics:
  shares:
    concept: shares
    senses:
      plunging: {schema: drop, size: 0.6}
