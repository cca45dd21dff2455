"""Time a warm line of the shell against spaCy, ever deeper into the shipped stories told as one."""

from io import StringIO
from statistics import median
from time import process_time

from rich.console import Console

from karma.evaluation.corpus import load_corpus
from karma.options import Options
from karma.shell.commands import respond
from karma.shell.lines import LineReader
from karma.shell.story import Story

DEPTHS = [(1, 10), (11, 20), (21, 30), (41, 50), (91, 100)]


def main():
    reader = LineReader(Options())
    text = "\n\n".join(story.text for story in load_corpus()[:12])
    lines = [" ".join(text[slice(*sentence.span)].split()) for sentence in reader.parse(text)][:100]
    story, console, costs = Story(reader), Console(file=StringIO()), []
    for line in lines:
        start = process_time()
        reader.nlp(line)
        parsed = process_time()
        for part in respond(story, line):
            console.print(part)
        costs.append((parsed - start, process_time() - parsed))
    for first, last in DEPTHS:
        spacy, shell = map(median, zip(*costs[first - 1 : last], strict=True))
        print(f"lines {first}-{last}: {1000 * shell:.0f} ms, {shell / spacy:.1f} times spaCy")


if __name__ == "__main__":
    main()
