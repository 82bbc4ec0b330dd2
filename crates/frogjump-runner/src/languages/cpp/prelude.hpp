// Comes before a C++ solution, so that none of the solution's macros can reach it. Like our other C++,
// it keeps to C++14, which is all that an old MinGW knows.

// The <filesystem> of MinGW's g++ 8 does not compile. This makes it count as included already.
#if defined(_WIN32) && __GNUC__ == 8
#define _GLIBCXX_FILESYSTEM 1
#endif
#include <bits/stdc++.h>

namespace frogjump {
struct Numbers {
    const int* first;
    int count;
};

// These are in answer.hpp.
void write_text(const char* text);
void write_whole(long long number);
void write_real(double number);

// Calls the solution, and writes what it returns. It is defined after the solution.
void solve(Numbers& input);

inline void write_number(bool truth) { write_text(truth ? "true" : "false"); }

template <class Number>
void write_number(Number number) {
    std::is_floating_point<Number>::value ? write_real(number) : write_whole(number);
}

template <class Answer>
std::enable_if_t<std::is_convertible<Answer, long long>::value> write_answer(const Answer& answer) {
    write_number(answer);
}

template <class Answer>
std::enable_if_t<!std::is_convertible<Answer, long long>::value> write_answer(const Answer& answer) {
    const char* separator = "";
    write_text("[");
    for (long long number : answer) write_text(std::exchange(separator, ",")), write_whole(number);
    write_text("]");
}

// Whether the solution accepts a vector of these numbers.
template <class Number, class Solution>
auto takes(Solution solution) -> decltype(void(solution(std::declval<std::vector<Number>&>())), std::true_type());
template <class Number>
std::false_type takes(...);

// The vector has no spare room, so a read past its end meets the sanitizer.
template <class Number, class Solution>
void call_with_vector(Numbers& input, Solution solution) {
    std::vector<Number> numbers(input.first, input.first + input.count);
    write_answer(solution(numbers));
}

template <class Solution>
void call_with_list(Numbers& input, Solution solution) {
    using Narrower = std::conditional_t<decltype(takes<long>(solution))::value, long, int>;
    using Number = std::conditional_t<decltype(takes<long long>(solution))::value, long long, Narrower>;
    call_with_vector<Number>(input, solution);
}

template <class Solution>
void call_with_list_and_number(Numbers& input, Solution solution) {
    int last = input.first[--input.count];
    call_with_list(input, [&](auto& list) -> decltype(solution(list, last)) { return solution(list, last); });
}

template <class Solution>
void call_with_length_and_list(Numbers& input, Solution solution) {
    int length = input.count;
    call_with_list(input, [&](auto& list) -> decltype(solution(length, list)) { return solution(length, list); });
}

template <class Solution>
void call_with_number(Numbers& input, Solution solution) {
    int number = *input.first;
    write_answer(solution(number));
}
}  // namespace frogjump

// A `main` that the judge could not remove, because a macro hides it, must not clash with ours.
#define main solutions_own_main
using namespace std;
