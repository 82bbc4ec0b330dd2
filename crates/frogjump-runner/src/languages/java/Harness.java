package frogjump;

import java.io.BufferedReader;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;

/** Runs a Java solution. Arguments: its class, its method, and what it takes, as in `list_and_number`. */
public final class Harness implements Runnable {
    private final String className;
    private final String methodName;
    private final String[] takes;

    Harness(String className, String methodName, String takes) {
        this.className = className;
        this.methodName = methodName;
        this.takes = takes.split("_and_");
    }

    public static void main(String[] arguments) {
        Harness harness = new Harness(arguments[0], arguments[1], arguments[2]);
        new Thread(null, harness, "solution", limit("FROGJUMP_STACK_BYTES")).start();
    }

    static int limit(String name) {
        return Integer.parseInt(System.getenv(name));
    }

    @Override
    public void run() {
        try (PrintStream answers = new PrintStream(new FileOutputStream("answers", true));
                BufferedReader inputs = new BufferedReader(new FileReader("inputs"))) {
            Method entry = findEntry();
            ThreadMXBean clock = ManagementFactory.getThreadMXBean();
            answers.println("ready");
            for (String line = inputs.readLine(); line != null; line = inputs.readLine()) {
                List<Integer> numbers = new ArrayList<>();
                for (String word : line.split(" ")) numbers.add(Integer.valueOf(word));
                long began = clock.getCurrentThreadCpuTime();
                Object answer = call(entry, numbers);
                long micros = (clock.getCurrentThreadCpuTime() - began) / 1000;
                // Joining with + would cost a program this short more than all its other start-up.
                answers.println(new StringBuilder().append(micros).append(' ').append(spell(answer)));
            }
        } catch (Throwable error) {
            boolean isWrapped = error instanceof InvocationTargetException
                || error instanceof ExceptionInInitializerError;
            (isWrapped ? error.getCause() : error).printStackTrace();
            Runtime.getRuntime().halt(1);
        }
    }

    Object call(Method entry, List<Integer> numbers) throws ReflectiveOperationException {
        Object owner = Modifier.isStatic(entry.getModifiers()) ? null : create(entry.getDeclaringClass());
        Object[] arguments = new Object[takes.length];
        for (int i = 0; i < takes.length; i++) arguments[i] = argument(takes[i], numbers, entry.getParameterTypes()[i]);
        return entry.invoke(owner, arguments);
    }

    Method findEntry() throws ClassNotFoundException {
        for (Method method : Class.forName(className).getDeclaredMethods()) {
            if (method.getName().equals(methodName) && canTakeInput(method.getParameterTypes())) {
                method.setAccessible(true);
                return method;
            }
        }
        String types = String.join(" and one ", takes).replace("list", "int[]").replaceAll("number|length", "int");
        System.err.printf("%s must take one %s.%n", methodName, types);
        Runtime.getRuntime().halt(1);
        return null;
    }

    private boolean canTakeInput(Class<?>[] types) {
        boolean fits = types.length == takes.length;
        for (int i = 0; fits && i < takes.length; i++) fits = takes[i].equals("list") ? isList(types[i]) : isWholeNumber(types[i]);
        return fits;
    }

    private static boolean isList(Class<?> type) {
        return type.isArray() ? isWholeNumber(type.getComponentType()) : type.isAssignableFrom(ArrayList.class);
    }

    private static boolean isWholeNumber(Class<?> type) {
        return type == int.class || type == long.class || type == Integer.class;
    }

    /** Reflection widens an int to a long wherever one is needed. */
    private Object argument(String kind, List<Integer> input, Class<?> type) {
        if (kind.equals("length")) return input.size();
        if (kind.equals("number")) return input.get(input.size() - 1);
        List<Integer> numbers = takes[takes.length - 1].equals("number") ? input.subList(0, input.size() - 1) : input;
        if (!type.isArray()) return new ArrayList<>(numbers);
        Object array = Array.newInstance(type.getComponentType(), numbers.size());
        for (int i = 0; i < numbers.size(); i++) Array.set(array, i, numbers.get(i));
        return array;
    }

    private static String spell(Object value) {
        if (value instanceof String) return "a String";
        if (value == null || !value.getClass().isArray()) return String.valueOf(value);
        List<Object> items = new ArrayList<>();
        for (int i = 0; i < Array.getLength(value); i++) items.add(Array.get(value, i));
        return items.toString();
    }

    /** An inner class needs an object of the class around it. */
    private static Object create(Class<?> type) throws ReflectiveOperationException {
        Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
        Constructor<?> constructor =
            outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
        constructor.setAccessible(true);
        return outer == null ? constructor.newInstance() : constructor.newInstance(create(outer));
    }
}
