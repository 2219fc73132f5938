declare module 'jstat' {
  const jStat: { studentt: { inv(probability: number, degreesOfFreedom: number): number } };
  export default jStat;
}

declare module 'escape-latex' {
  export default function escapeLatex(text: string): string;
}
