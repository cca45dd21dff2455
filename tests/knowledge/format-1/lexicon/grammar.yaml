modifiers:
  - {words: [assuredly], degree: 0.3}
