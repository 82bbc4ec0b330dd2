// Runs the variants of a bundle, which the runner's `bundle.rs` describes. It follows prelude.hpp.

namespace frogjump {
struct OutOfSteps {};

static long long steps_left = 1LL << 62;

inline void step() {
    if (--steps_left < 0) throw OutOfSteps();
}

// An input starts with the number of the variant and its steps. The rest is for the solution.
template <class List>
void fill_in(List& given, Numbers& input, std::true_type) {
    given.assign(input.first + 2, input.first + input.count);
}

template <class Number>
void fill_in(Number& given, Numbers& input, std::false_type) {
    given = input.first[2];
}

template <bool TakesList, class Answer, class Given>
void call_variant(Numbers& input, bool ends_in_number, Answer (**variants)(Given&, int)) {
    // Many variants crash, and a core dump for each would be slow.
    for (int signal : {SIGABRT, SIGFPE, SIGILL, SIGSEGV}) std::signal(signal, [](int) { std::_Exit(1); });
    // A second argument is the number after the list, or else the list's length.
    int other = ends_in_number ? input.first[--input.count] : input.count - 2;
    Given given;
    fill_in(given, input, std::integral_constant<bool, TakesList>());
    steps_left = input.first[1];
    try {
        write_answer(variants[input.first[0]](given, other));
    } catch (OutOfSteps) {
        write_text("OutOfSteps");
    } catch (...) {
        write_text("nothing");
    }
}
}  // namespace frogjump
