domain: motion
entries:
  - {schema: flump, size: 0.5, verbs: [flump], nouns: [flump]}
