// Runs the variants of a bundle, which the runner's `bundle.rs` describes.

const OUT_OF_STEPS = "OutOfSteps";

/** The arguments that an input's numbers stand for. @param {string} takes @param {number[]} numbers @returns {unknown[]} */
export function argumentsFor(takes, numbers) {
  if (takes === "list_and_number") return [numbers.slice(0, -1), numbers.at(-1)];
  if (takes === "length_and_list") return [numbers.length, numbers];
  return takes === "list" ? [numbers] : numbers;
}

/**
 * Returns the function that answers the bundle's inputs.
 * @param {(variant: number, step: () => void) => (...given: unknown[]) => unknown} load
 * @param {string} takes
 * @returns {(numbers: number[]) => unknown}
 */
export function variants(load, takes) {
  let stepsLeft = 0;
  const step = () => {
    if (--stepsLeft < 0) throw OUT_OF_STEPS;
  };
  /** Only the latest is kept, since each may hold a large table. */
  let latest = { variant: -1, solve: /** @type {ReturnType<typeof load>} */ (() => null) };
  return ([variant, steps, ...given]) => {
    stepsLeft = steps;
    try {
      if (latest.variant !== variant) latest = { variant, solve: load(variant, step) };
      return latest.solve(...argumentsFor(takes, given));
    } catch (error) {
      return error === OUT_OF_STEPS ? error : null;
    }
  };
}
