// Names and figures as people read them.

export const spaced = (name) => name.replaceAll("_", " ");

export const capital = (words) => words[0].toUpperCase() + words.slice(1);

export const quoted = (words) => `“${words}”`;

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const signed = (value, digits) => (value < 0 ? "−" : "+") + Math.abs(value).toFixed(digits);

/** Only a certainty is shown as 0% or 100%. */
export function percent(p) {
  const certain = p < 1e-12 || p > 1 - 1e-12;
  return `${Math.round(100 * (certain ? p : Math.min(Math.max(p, 0.01), 0.99)))}%`;
}

/** A distribution's [name, probability] pairs, likeliest first. */
export const ranked = (distribution) => Object.entries(distribution).sort((a, b) => b[1] - a[1]);
