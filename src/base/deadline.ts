/** `deadline` is on the clock of `Date.now()`. */
export function signalAt(deadline: number): AbortSignal {
  return AbortSignal.timeout(Math.max(0, Math.ceil(deadline - Date.now())));
}
