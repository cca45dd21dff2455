schemas:
  flump: {like: fall, summary: Goes down in a heap.}
