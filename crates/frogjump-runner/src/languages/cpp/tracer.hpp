// Records a C++ solution's calls, tables and steps.
#include <bits/stdc++.h>

namespace frogjump {
static const long MAX_CALLS = std::atol(std::getenv("FROGJUMP_MAX_CALLS"));
static const std::size_t MAX_LENGTH = std::atol(std::getenv("FROGJUMP_MAX_LENGTH"));
static const std::size_t MAX_ENTRIES = std::atol(std::getenv("FROGJUMP_MAX_ROWS"));
static const int HELPERS_WITH_TABLES = std::atoi(std::getenv("FROGJUMP_HELPERS_WITH_TABLES"));

static long lines_left = std::atol(std::getenv("FROGJUMP_MAX_LINES"));
static long step_bytes_left = std::atol(std::getenv("FROGJUMP_MAX_STEP_BYTES"));
static bool is_stepping = lines_left > 0;

// These run at every step. Inlining or checking them would slow both the build and the run.
#define FROGJUMP_PLAIN __attribute__((noinline, no_sanitize("address", "undefined")))

// The line that is being written. What does not fit is left out.
static char text[1 << 21];
static std::size_t length;

FROGJUMP_PLAIN inline void put(const char* more) {
    while (*more && length < sizeof text) text[length++] = *more++;
}

FROGJUMP_PLAIN inline void put_number(long long number) {
    char digits[24] = {};
    char* first = digits + 23;
    unsigned long long rest = number < 0 ? 0ull - number : number;
    do *--first = '0' + rest % 10;
    while (rest /= 10);
    if (number < 0) *--first = '-';
    put(first);
}

// Unless the next line is sure to follow, the file is flushed, so that it is whole even after a crash.
FROGJUMP_PLAIN inline void end_line(bool flushes = true) {
    static std::FILE* file = std::fopen("trace", "a");
    std::fwrite(text, 1, std::exchange(length, 0), file);
    std::fputc('\n', file);
    if (flushes) std::fflush(file);
}

// Ends a line that gives a variable's value. The value is left out if it is the last one under that name.
FROGJUMP_PLAIN inline void end_sight(const char* name) {
    static struct {
        const char* name;
        char* text;
        std::size_t length;
    } lasts[256];
    auto* last = lasts;
    while (last < lasts + 255 && last->name && std::strcmp(last->name, name)) last++;
    if (last->length == length && !std::memcmp(last->text, text, length)) {
        length = std::strlen("see ") + std::strlen(name);
    } else {
        *last = {name, static_cast<char*>(std::realloc(last->text, length)), length};
        std::memcpy(last->text, text, length);
        step_bytes_left -= length;
    }
    end_line(false);
}

// `has<Has, T>(0)` is whether Has<T> names a type, which tells what a container can do.
template <template <class> class Has, class T, class = Has<T>>
constexpr bool has(int) { return true; }
template <template <class> class Has, class T>
constexpr bool has(long) { return false; }
template <class T>
using Items = decltype(std::begin(std::declval<const T&>()));
template <class T>
using Keys = typename T::key_type;
template <class T>
using Values = typename T::mapped_type;
template <class T>
using Second = typename T::second_type;
template <class T>
using Parts = decltype(std::tuple_size<T>::value);
template <class T>
using Inner = typename T::container_type;

// A queue or a stack keeps its items in a container that only a subclass can reach.
template <class Queue>
struct Opened : Queue {
    static const auto& items(const Queue& queue) { return queue.*&Opened::c; }
};

// A row of an array, whose length may be known only at run time.
template <class Item>
struct Row {
    const Item* first;
    std::size_t length;
    const Item* begin() const { return first; }
    const Item* end() const { return first + length; }
};

// The forms in which a value can be written. Each has its own `spell_as`.
enum Form { TRUTH, WHOLE, REAL, TEXT, PAIR, ITEMS, QUEUE, TUPLE, UNKNOWN };
template <Form Which>
struct As {};

template <int Level, class T>
constexpr Form form_of() {
    return std::is_same<T, bool>::value          ? TRUTH
           : std::is_integral<T>::value          ? WHOLE
           : std::is_floating_point<T>::value    ? REAL
           : std::is_same<T, std::string>::value ? TEXT
           : has<Second, T>(0)                   ? PAIR
           : has<Items, T>(0) && Level < 2       ? ITEMS
           : has<Inner, T>(0)                    ? QUEUE
           : has<Parts, T>(0)                    ? TUPLE
                                                 : UNKNOWN;
}

// Writes a value in the form that the runner reads. Containers are opened down to level 2.
template <int Level, class T>
FROGJUMP_PLAIN void spell(const T& value);

template <int Level>
FROGJUMP_PLAIN void spell_as(const bool& value, As<TRUTH>) {
    // It is read as a byte, since the solution may have left it without a value.
    put(*reinterpret_cast<const unsigned char*>(&value) ? "true" : "false");
}

template <int Level, class T>
FROGJUMP_PLAIN void spell_as(const T& number, As<WHOLE>) {
    number > LLONG_MAX && std::is_unsigned<T>::value ? put(std::to_string((unsigned long long)number).c_str()) : put_number(number);
}

template <int Level, class T>
FROGJUMP_PLAIN void spell_as(const T& number, As<REAL>) {
    char digits[32];
    std::snprintf(digits, sizeof digits, "%.15g", double(number));
    put(digits);
}

template <int Level>
FROGJUMP_PLAIN void spell_as(const std::string& letters, As<TEXT>) {
    put("\"");
    for (unsigned char c : letters) {
        char shown[8];
        std::snprintf(shown, sizeof shown, c < ' ' || c == '"' || c == '\\' ? "\\u%04x" : "%c", c);
        put(shown);
    }
    put("\"");
}

template <int Level, class T>
FROGJUMP_PLAIN void spell_as(const T& pair, As<PAIR>) {
    put("("), spell<2>(pair.first), put(", "), spell<2>(pair.second), put(")");
}

// An item of a map, of a vector<bool>, and of any other container.
template <int Level, class T, class At, class = Values<T>>
FROGJUMP_PLAIN void spell_item(const T&, At at, int) {
    spell<2>(at->first), put(": "), spell<Level>(at->second);
}

template <int Level, class At>
FROGJUMP_PLAIN void spell_item(const std::vector<bool>&, At at, int) {
    spell<2>(bool(*at));
}

template <int Level, class T, class At>
FROGJUMP_PLAIN void spell_item(const T&, At at, long) {
    spell<Level>(*at);
}

template <int Level, class T>
FROGJUMP_PLAIN void spell_as(const T& items, As<ITEMS>) {
    constexpr bool has_keys = has<Keys, T>(0);
    put(has_keys ? "{" : "[");
    std::size_t count = 0;
    for (auto at = std::begin(items); at != std::end(items); ++at) {
        if (count == (has_keys ? MAX_ENTRIES : MAX_LENGTH)) break;
        put(count++ ? ", " : ""), spell_item<Level + 1>(items, at, 0);
    }
    put(has_keys ? "}" : "]");
}

template <int Level, class T>
FROGJUMP_PLAIN void spell_as(const T& queue, As<QUEUE>) {
    spell<Level>(Opened<T>::items(queue));
}

template <class T, std::size_t... At>
FROGJUMP_PLAIN void spell_parts(const T& tuple, std::index_sequence<At...>) {
    // The items of a list in braces are evaluated in their order.
    (void)std::initializer_list<int>{(put(At ? ", " : ""), spell<2>(std::get<At>(tuple)), 0)...};
}

template <int Level, class T>
FROGJUMP_PLAIN void spell_as(const T& tuple, As<TUPLE>) {
    put("("), spell_parts(tuple, std::make_index_sequence<std::tuple_size<T>::value>()), put(")");
}

template <int Level, class T>
void spell_as(const T&, As<UNKNOWN>) {
    put("?");
}

template <int Level, class T>
FROGJUMP_PLAIN void spell(const T& value) {
    spell_as<Level>(value, As<form_of<Level, T>()>());
}

// A variable of any type, with the function that spells it.
struct Variable {
    const char* name;
    const void* address;
    std::size_t rows, columns;
    void (*spell)(const Variable&);
};

// Spells an array of arrays.
template <class Item>
FROGJUMP_PLAIN void spell_grid(const Variable& grid) {
    for (std::size_t row = 0; row < std::min(grid.rows, MAX_LENGTH); row++) {
        const Item* first = static_cast<const Item*>(grid.address) + row * grid.columns;
        put(row ? ", " : "["), spell<1>(Row<Item>{first, grid.columns});
    }
    put("]");
}

template <class T>
FROGJUMP_PLAIN Variable variable(const char* name, const T& value) {
    return {name, (const void*)std::addressof(value), 0, 0, [](const Variable& it) { spell<0>(*(const T*)it.address); }};
}

template <class Item>
FROGJUMP_PLAIN Variable variable(const char* name, const Item* first, std::size_t length) {
    return {name, first, 1, length,
            [](const Variable& it) { spell<0>(Row<Item>{static_cast<const Item*>(it.address), it.columns}); }};
}

template <class Item>
FROGJUMP_PLAIN Variable variable(const char* name, const Item* first, std::size_t rows, std::size_t columns) {
    return {name, first, rows, columns, spell_grid<Item>};
}

static int open_calls, helpers_returned;
static long calls;

// The value as a number, if it is one. A bool counts, and so does an item of a vector<bool>.
struct Whole {
    bool is_known = false, is_bool = false;
    long long number = 0;

    Whole() = default;
    template <class T>
    explicit Whole(const T& value) {
        take(value, std::is_integral<T>());
    }
    explicit Whole(std::vector<bool>::reference item) : Whole(bool(item)) {}

    template <class T>
    FROGJUMP_PLAIN void take(const T& value, std::true_type) {
        is_known = true, is_bool = std::is_same<T, bool>::value, number = value;
    }
    template <class T>
    void take(const T&, std::false_type) {}
};

// A call in progress.
class Call {
    int depth = open_calls++;
    bool returns_bool;
    Whole result;
    // The variables of the latest look, which a `return` may yet change.
    Variable in_view[32];
    int count_in_view = 0;

    FROGJUMP_PLAIN static void write(const Variable& variable) {
        put("see "), put(variable.name), put(" "), variable.spell(variable), end_sight(variable.name);
    }

    FROGJUMP_PLAIN void look_again() {
        for (int at = 0; is_stepping && at < count_in_view; at++) write(in_view[at]);
    }

    static void put_arguments(std::initializer_list<Whole> arguments) {
        for (const Whole& argument : arguments) {
            if (argument.is_known && !argument.is_bool) put(" "), put_number(argument.number);
        }
    }

public:
    template <class... Given>
    FROGJUMP_PLAIN Call(int line, const char* name, bool returns_bool, const Given&... given) : returns_bool(returns_bool) {
        if (depth == 0) calls = helpers_returned = 0;
        if (++calls == MAX_CALLS + 2) put("cut"), end_line();
        if (calls > MAX_CALLS + 1) return;
        put("call "), put_number(line), put(" "), put(name), put_arguments({Whole(given)...}), end_line();
    }

    FROGJUMP_PLAIN void line(int number) {
        if (!is_stepping) return;
        is_stepping = lines_left-- > 0 && step_bytes_left > 0;
        is_stepping ? (put("line "), put_number(number)) : put("enough");
        end_line();
    }

    FROGJUMP_PLAIN Call& look(const char* own_names) {
        count_in_view = 0;
        if (is_stepping) put("look "), put(own_names), end_line(false);
        return *this;
    }

    FROGJUMP_PLAIN Call& see(const Variable& variable) {
        if (!is_stepping) return *this;
        if (count_in_view < 32) in_view[count_in_view++] = variable;
        write(variable);
        return *this;
    }

    // `return (call, value)` records the value. A comma is the one operator that also accepts void.
    template <class T>
    T&& operator,(T&& value) {
        result = Whole(value);
        returns_bool |= result.is_bool;
        look_again();
        return std::forward<T>(value);
    }

    bool wants_tables() const { return depth == 0 || (depth == 1 && helpers_returned < HELPERS_WITH_TABLES); }

    FROGJUMP_PLAIN ~Call() {
        open_calls = depth;
        helpers_returned += depth == 1;
        if (calls > MAX_CALLS + 1 && depth > 0) return;
        put("return ");
        if (result.is_known) returns_bool ? put(result.number ? "true" : "false") : put_number(result.number);
        end_line();
    }
};

// Records a variable as its function ends. It is declared after the variable, and so goes before it.
struct Watch {
    const Call& call;
    Variable table;
    FROGJUMP_PLAIN ~Watch() {
        if (call.wants_tables()) put("table "), put(table.name), put(" "), table.spell(table), end_line();
    }
};
}  // namespace frogjump
