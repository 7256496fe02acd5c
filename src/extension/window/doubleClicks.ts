const DOUBLE_CLICK_MS = 700;

/** Makes a command that a double click on its button or row runs once. */
export function oncePerGesture<Argument>(
  run: (argument: Argument) => unknown,
): (argument: Argument) => unknown {
  let last = { argument: undefined as unknown, at: -Infinity };
  return (argument) => {
    const isRepeat = argument === last.argument && Date.now() - last.at < DOUBLE_CLICK_MS;
    last = { argument, at: Date.now() };
    return isRepeat ? undefined : run(argument);
  };
}
