/** Asks the browser not to clear the saved games when it runs short of room. It may refuse. */
export function askToPersist(): void {
  navigator.storage?.persist?.().catch(() => {});
}
