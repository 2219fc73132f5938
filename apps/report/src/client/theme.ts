/** The colours of the charts. */
export interface Theme {
  readonly text: string;
  readonly rule: string;
  readonly background: string;
  /** For series, in order. */
  readonly palette: readonly string[];
  /** From none to all, in a heat map. */
  readonly heat: readonly string[];
}

/** The page's current colours, which the style sheet decides. */
export function currentTheme(): Theme {
  const style = getComputedStyle(document.documentElement);
  const read = (name: string): string => style.getPropertyValue(`--${name}`).trim();
  return {
    text: read('text'),
    rule: read('rule'),
    background: read('card'),
    palette: read('palette').split(/\s+/),
    heat: read('heat').split(/\s+/),
  };
}
