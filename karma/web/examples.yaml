# The stories offered on the page.
- title: Stumbling
  shows: A stumble may end in a fall, so the plan may fail.
  text: Indian Government stumbling in implementing liberalization plan.
- title: In and out of recession
  shows: The second event undoes the first, which becomes the past.
  text: France fell into recession. Pulled out by Germany.
- title: Almost
  shows: Aspect decides how far the run goes. Try it without "almost".
  text: Britain almost slid into recession.
- title: Back on track
  shows: What resumes must once have been interrupted.
  text: Poland's reforms are back on track.
- title: Too hot
  shows: One word speaks of both growth and inflation.
  text: China's economy is overheating.
- title: Two patients
  shows: Each economy has beliefs of its own.
  text: Spain's economy is on the mend, but Italy is still ailing and needs strong medicine.
- title: Irony
  shows: The story so far makes the praise hard to believe.
  text: Argentina's economy has collapsed and unemployment is soaring. What a wonderful economy!
- title: Not a metaphor
  shows: The same verb, about a body, says nothing of the economy.
  text: The minister stumbled on the stairs.
- title: A news story
  shows: Several source domains bear on one economy.
  text: |-
    Brazil's recovery runs out of steam

    Brazil's economy ground to a halt in the spring as investment dried up and strong headwinds battered exporters. Inflation, fuelled by a weak currency, has soared to 9 percent.

    The central bank has slammed on the brakes. Economists warn that the country could sink into recession next year.
