package frogjump;

import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Records a Java solution's calls, tables and steps. Each object is a call in progress. */
public final class Tracer {
    private static final int MAX_CALLS = Harness.limit("FROGJUMP_MAX_CALLS");
    private static final int MAX_LENGTH = Harness.limit("FROGJUMP_MAX_LENGTH");
    private static final int HELPERS_WITH_TABLES = Harness.limit("FROGJUMP_HELPERS_WITH_TABLES");
    private static final PrintStream FILE = open();

    private static int openCalls;
    private static long calls;
    private static int helpersLeft;
    private static int linesLeft = Harness.limit("FROGJUMP_MAX_LINES");
    private static int stepBytesLeft = Harness.limit("FROGJUMP_MAX_STEP_BYTES");
    private static boolean isStepping = linesLeft > 0;
    /** The value that was last written under each name. */
    private static final Map<String, String> LAST_SEEN = new HashMap<>();
    /** What has been seen since the last line was written. */
    private static final StringBuilder SIGHTS = new StringBuilder();

    private final int depth = openCalls++;
    private Map<String, Object> watched;
    /** The containers of the latest look, which a `return` may yet change. */
    private Map<String, Object> inView;
    private Object owner;
    private Object result = "";

    private static PrintStream open() {
        try {
            return new PrintStream(new FileOutputStream("trace", true));
        } catch (FileNotFoundException error) {
            throw new IllegalStateException(error);
        }
    }

    public Tracer(int line, String name, Object[] given) {
        if (depth == 0) {
            calls = 0;
            helpersLeft = HELPERS_WITH_TABLES;
        }
        if (++calls == MAX_CALLS + 2) write("cut");
        if (calls > MAX_CALLS + 1) return;
        StringBuilder text = new StringBuilder("call ").append(line).append(' ').append(name);
        for (Object value : given) {
            if (value instanceof Integer || value instanceof Long) text.append(' ').append(value);
        }
        write(text.toString());
    }

    private static void write(String line) {
        byte[] bytes = SIGHTS.append(line).append('\n').toString().getBytes(StandardCharsets.UTF_8);
        FILE.write(bytes, 0, bytes.length);
        SIGHTS.setLength(0);
    }

    public void line(int number) {
        if (!isStepping) return;
        isStepping = linesLeft-- > 0 && stepBytesLeft > 0;
        write(isStepping ? "line ".concat(Integer.toString(number)) : "enough");
    }

    public Tracer look(String ownNames) {
        if (!isStepping) return this;
        inView = new LinkedHashMap<>();
        SIGHTS.append("look ").append(ownNames).append('\n');
        return this;
    }

    public Tracer see(String name, Object value) {
        if (!isStepping) return this;
        String text = spell(value, 0);
        if (text.startsWith("[") || text.startsWith("{")) inView.put(name, value);
        SIGHTS.append("see ").append(name);
        if (!text.equals(LAST_SEEN.put(name, text))) {
            SIGHTS.append(' ').append(text);
            stepBytesLeft -= text.length();
        }
        SIGHTS.append('\n');
        return this;
    }

    /** Has a variable's object recorded when the call ends. */
    public void watch(String name, Object value) {
        if (depth > 1) return;
        if (watched == null) watched = new LinkedHashMap<>();
        watched.put(name, value);
    }

    /** Has the fields of an object, or the static ones of a class, recorded when the call ends. */
    public void watchFields(Object owner) {
        this.owner = owner;
    }

    public boolean returns(boolean value) {
        result = value;
        return value;
    }

    public int returns(int value) {
        result = value;
        return value;
    }

    public long returns(long value) {
        result = value;
        return value;
    }

    public <T> T returns(T value) {
        if (value instanceof Boolean || value instanceof Number) result = value;
        return value;
    }

    public void leave() {
        openCalls = depth;
        if (isStepping && inView != null) {
            for (Map.Entry<String, Object> it : inView.entrySet()) see(it.getKey(), it.getValue());
        }
        if (calls > MAX_CALLS + 1 && depth > 0) return;
        if (depth == 0 || depth == 1 && helpersLeft-- > 0) writeTables();
        write("return ".concat(result.toString()));
    }

    private void writeTables() {
        Class<?> type = owner instanceof Class ? (Class<?>) owner : owner == null ? Object.class : owner.getClass();
        for (Field field : type.getDeclaredFields()) {
            if (owner == type && !Modifier.isStatic(field.getModifiers())) continue;
            try {
                field.setAccessible(true);
                watch(field.getName(), field.get(owner));
            } catch (IllegalAccessException error) {
                throw new IllegalStateException(error);
            }
        }
        if (watched == null) return;
        for (Map.Entry<String, Object> table : watched.entrySet()) {
            write(String.join(" ", "table", table.getKey(), spell(table.getValue(), 0)));
        }
    }

    /** The first items of an array or a collection. Anything else has none. */
    private static List<Object> items(Object value, int most) {
        List<Object> items = new ArrayList<>();
        if (value instanceof Collection) value = ((Collection<?>) value).toArray();
        int length = value != null && value.getClass().isArray() ? Array.getLength(value) : 0;
        for (int i = 0; i < Math.min(length, most); i++) items.add(Array.get(value, i));
        return items;
    }

    /** A string as JSON writes it. */
    private static String quoted(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (char c : text.toCharArray()) {
            if (c < ' ' || c == '"' || c == '\\') quoted.append(String.format("\\u%04x", (int) c));
            else quoted.append(c);
        }
        return quoted.append('"').toString();
    }

    /** A value in the form that the runner reads. */
    private static String spell(Object value, int level) {
        if (value instanceof Number || value instanceof Boolean || value instanceof BitSet) return value.toString();
        if (value instanceof CharSequence || value instanceof Character) return quoted(value.toString());
        if (value instanceof Map.Entry) {
            Map.Entry<?, ?> pair = (Map.Entry<?, ?>) value;
            return String.join("", "(", spell(pair.getKey(), 2), ", ", spell(pair.getValue(), 2), ")");
        }
        boolean isList = value instanceof Collection || value != null && value.getClass().isArray();
        if (value == null) return "null";
        if (level > 1 || !isList && !(value instanceof Map)) return "?";
        // The usual rows of a table take a faster way, since they are spelled at every step.
        int length = value.getClass().isArray() ? Math.min(Array.getLength(value), MAX_LENGTH) : 0;
        if (value instanceof int[]) return Arrays.toString(Arrays.copyOf((int[]) value, length));
        if (value instanceof boolean[]) return Arrays.toString(Arrays.copyOf((boolean[]) value, length));
        List<String> parts = new ArrayList<>();
        if (value instanceof Map) {
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
                parts.add(String.join(": ", spell(entry.getKey(), level + 1), spell(entry.getValue(), level + 1)));
            }
        }
        boolean isIndexed = isList && !(value instanceof Set);
        for (Object item : items(value, isIndexed ? MAX_LENGTH : Integer.MAX_VALUE)) parts.add(spell(item, level + 1));
        return String.join("", isIndexed ? "[" : "{", String.join(", ", parts), isIndexed ? "]" : "}");
    }
}
