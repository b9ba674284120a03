/** The key in lower case. On a layout with no Latin letters, a letter is the one at that place on a US keyboard. */
export function latinKey({ key, code }: KeyboardEvent): string {
  const isOtherScript = /^\P{ASCII}$/u.test(key) && /^Key[A-Z]$/.test(code);
  return (isOtherScript ? code.slice(-1) : key).toLowerCase();
}
