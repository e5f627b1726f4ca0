/** Cuts text at the spans that its author marked as code with backticks. */
export function splitCodeSpans(text: string): { readonly text: string; readonly isCode: boolean }[] {
  return text
    .split(/(?<!`)`([^`\n]+)`(?!`)/)
    .flatMap((part, index) => (part ? { text: part, isCode: index % 2 === 1 } : []))
}
