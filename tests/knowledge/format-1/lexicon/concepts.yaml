wool: {frame: harvest, target: trade, weight: 1.0, words: [wool clip]}
