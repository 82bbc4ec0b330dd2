package frogjump;

import java.util.ArrayList;
import java.util.List;

/** Runs the variants of a bundle, which the runner's `bundle.rs` describes. */
public final class Variants {
    private enum Failure { OutOfSteps }

    /** A solution's own `catch (Exception)` does not catch this. */
    private static final Error OUT_OF_STEPS = new Error();

    private static long stepsLeft;

    private Variants() {}

    public static void step() {
        if (--stepsLeft < 0) throw OUT_OF_STEPS;
    }

    /** `owners` names the classes that the method is in, each after a `$`. */
    public static Object answer(String owners, String method, String takes, int[] numbers) {
        stepsLeft = numbers[1];
        List<Integer> given = new ArrayList<>();
        for (int i = 2; i < numbers.length; i++) given.add(numbers[i]);
        String className = "Variant".concat(Integer.toString(numbers[0])).concat(owners);
        try {
            Harness harness = new Harness(className, method, takes);
            return harness.call(harness.findEntry(), given);
        } catch (ReflectiveOperationException | LinkageError error) {
            return error.getCause() == OUT_OF_STEPS ? Failure.OutOfSteps : null;
        }
    }
}
