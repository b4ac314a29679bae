import type { TemplateResult } from 'lit-html';
import type { Labels } from './protocol.ts';

let current: Labels | undefined;

/** Each view brings the labels in its user's language. */
export function useLabels(labels: Labels): void {
  current = labels;
}

export function label(key: keyof Labels, values: Record<string, string> = {}): string {
  return labelParts(key, values).join('');
}

/** A label in pieces, for values that are elements. */
export function labelParts(
  key: keyof Labels,
  values: Record<string, string | TemplateResult>,
): (string | TemplateResult)[] {
  return (current?.[key] ?? '')
    .split(/\{(\w+)\}/)
    .map((part, index) => (index % 2 ? (values[part] ?? '') : part));
}
