use std::io::{self, BufReader, Read};

use frogjump::jump::read::{ReadError, Reader, Remedy};
use proptest::prelude::*;

use crate::seeded;

fn read(reader: &Reader, text: impl AsRef<[u8]>) -> Result<Vec<u64>, ReadError> {
    reader.read(text.as_ref()).map(|reading| reading.river.stones().to_vec())
}

#[track_caller]
fn assert_reads(reader: &Reader, texts: &[&str], stones: &[u64]) {
    for text in texts {
        assert_eq!(
            read(reader, text).map_err(|error| error.to_string()),
            Ok(stones.to_vec()),
            "{text}"
        );
    }
}

#[track_caller]
fn assert_refuses(reader: &Reader, cases: &[(&str, &str)]) {
    for (text, cause) in cases {
        let error = read(reader, text).expect_err(text).to_string();
        assert!(error.contains(cause), "{text:?} gave: {error}");
    }
}

#[test]
fn an_excerpt_is_short_whole_characters_and_safe_on_a_terminal() {
    let (left, right) = ("🐸".repeat(60), "🪨".repeat(60));
    let error = read(&Reader::new(), format!("{left} = [0, 1, \x1b] {right}")).unwrap_err();
    assert_eq!(error.message(), "`\u{fffd}` is not a number");
    let place = error.place().unwrap();
    assert_eq!(
        place.excerpt,
        format!("…{} = [0, 1, \u{fffd}] {}…", "🐸".repeat(30), "🪨".repeat(38))
    );
}

#[test]
fn what_surrounds_a_list_does_not_disturb_it() {
    let texts = [
        "0 1\u{200b} 3\u{feff}\u{1a}",
        "0\n1\n3\n```\n",
        "```text\n0 1 3\n```",
        "a = [0,1,3];// not [4,5]",
        "a = [0,1,3] // not [4,5]",
        "see https://example.com/ for [0,1,3]",
    ];
    assert_reads(&Reader::new(), &texts, &[0, 1, 3]);
    assert_refuses(&Reader::new(), &[("[x, 1, 3, 5]", "`x` is not a number")]);
}

/// What the message must say, and offer, for each kind of error in `pasted.jsonl`.
fn expected(kind: &str) -> (&str, Option<Remedy>) {
    match kind {
        "the bracket is never closed, so the text may be cut off" | "the ellipsis" => (kind, None),
        "3 comes after 5; offers --sort" => ("3 comes after 5", Some(Remedy::Sort)),
        "1 is repeated; offers --sort" => ("1 is repeated", Some(Remedy::Sort)),
        "2.5 is not whole" => ("2.5 is not a whole number", None),
        "too large, with the limit" => ("too large: the limit is 18446744073709551615", None),
        "x3 is not a number" => ("`x3` is not a number", None),
        "n/a on line 4" => ("line 4, column 1: `n/a`", None),
        "two rivers; offers --each-line" => ("two rivers", Some(Remedy::EachLine)),
        "it looks like a mask; offers --mask" => ("looks like a mask", Some(Remedy::Mask)),
        "several columns; offers --column" => ("several columns", Some(Remedy::Column)),
        "2,5 may be a decimal comma" => ("`2,5` is ambiguous", None),
        "10,500 may be one number or two" => ("`10,500` is ambiguous", None),
        literal => (literal, None),
    }
}

#[test]
fn pasted_samples() {
    for line in include_str!("../cases/pasted.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let found = read(&Reader::new(), case["text"].as_str().unwrap());
        if let Some(kind) = case["error_names"].as_str() {
            let (error, (message, remedy)) = (found.expect_err(line), expected(kind));
            assert!(error.to_string().contains(message), "{line}: {error}");
            assert_eq!(error.remedy(), remedy, "{line}");
        } else {
            assert_eq!(serde_json::json!(found.expect(line)), case["stones"], "{line}");
        }
    }
}

#[test]
fn plain_lists() {
    let texts = [
        "0,1, 3 ,12,",
        "0\t1\u{2003}3\u{a0}12.",
        "0\r1\r3\r12\r",
        "\"0\",\"1\",\"3\",\"12\"",
        "'0 1 3 12'",
        "“0, 1, 3, 12”",
        "0,1,\n3,12",
        "0,1,3\n12",
        "-0 +1 30e-1 1_2",
        "000 001 003 012",
        "0.00E+00 1.00E+00 3.00E+00 1.20E+01",
        "0 1 # so far 2\n// and 2 more\n3 12",
        "#remark 7\n0 1 3 12",
        "# was [0,2]\n0 1 3 12",
        "```text\n0 1 3 12\n```",
        "Input: stones = 0, 1, 3, 12",
        "stones,0,1,3,12",
        "4\n0,1,3,12",
        "4\n0\n1\n3\n12",
        "4\n0 1\n3 12",
        "0 1 .3e1 12",
        "```0 1 3 12```",
    ];
    assert_reads(&Reader::new(), &texts, &[0, 1, 3, 12]);
}

#[test]
fn lists_in_code_and_prose() {
    let texts = [
        "(0, 1, 3, 12)",
        "val stones = intArrayOf(0, 1, 3, 12)",
        "np.array([0, 1, 3, 12], dtype=np.int64)",
        "let stones: [u64; 4] = [0u64, 1, 3_u64, 12];",
        "long[] s = new long[]{0L, 1L, 3L, 12L}; // s[2] is 3",
        "std::vector<int> stones{0,1,3,12};",
        "[[0,1,3,12]]",
        "{\n  \"id\": 403,\n  \"stones\": [\n    0,\n    1,\n    3,\n    12\n  ]\n}",
        "[ # first\n0, 1,\n3, 12]",
        "['0', '1', '3', '12']",
        "\"[0,1,3,12]\"",
        "stones =\n[0,1,3,12]",
        "stones\n[0,1,3,12]",
        "4\n[0,1,3,12]",
        "403. Frog Jump (hard), see https://example.com/a [1]\nstones = [0,1,3,12]\n2 <= n\nstones[0] == 0",
    ];
    assert_reads(&Reader::new(), &texts, &[0, 1, 3, 12]);
    assert_reads(&Reader::new(), &["[7]", "stones = [7]", "vec![7]", "7"], &[7]);
}

#[test]
fn a_list_is_found_anywhere_in_the_first_64_kib() {
    let text = format!("{}stones = [0,1,3]", "Some prose.\n".repeat(5_400));
    assert_eq!(read(&Reader::new(), text).unwrap(), [0, 1, 3]);
}

#[test]
fn tables() {
    let texts = [
        "x\n0\n1\n3\n12\n",
        "x;\n0;\n1;\n3;\n12;\n",
        "Survey of 2025\nDistance (m)\n0\n1\n3\n12\n",
        "stones\n0 1 3 12\n",
        "```csv\nid,stone\n1,0\n2,1\n3,3\n4,12\n```\n",
        "sep=;\r\n2025 survey;;\r\n;;\r\nid;\"Position [m]\";note\r\n1;0;\"a;\r\nb\"\r\n2; 1 ;[4,5]\r\n;;\r\n3;3\r\n4;12;;\r\n",
        ",STONE\r0,0\r1,1\r2,3\r3,12",
        "\"a,b\",positions\nx,0\nx,1\nx,3\nx,12",
        "#\tposition\n1\t0\n2\t1\n3\t3\n4\t12\n",
        "| id | stone |\n|---|--:|\n| 1 | 0 |\n| 2 | 1 |\n| 3 | 3 |\n| 4 | 12 |\n",
    ];
    assert_reads(&Reader::new(), &texts, &[0, 1, 3, 12]);
    assert_reads(&Reader::new().column("B"), &["a,b\n9,0\n8,1\n", "b\n0\n1"], &[0, 1]);
    assert_refuses(&Reader::new().column("c"), &[("a,b\n9,0\n", "no column is headed `c`")]);
}

#[test]
fn nothing_is_dropped_or_picked_out() {
    let cases = [
        ("the frog has 3 stones", "`the` is not a number"),
        ("see note [1] here", "`see` is not a number"),
        ("the pair (3, 4) is fine", "`the` is not a number"),
        ("0 1 [3,5]", "outside the brackets"),
        ("stones = 0 1 [3,5]", "outside the brackets"),
        ("[0,1,3], 5", "outside the brackets"),
        ("9\n[0,1,3]", "outside the brackets"),
        ("[3,0,1,3]", "0 comes after 3"),
        ("[[0,1],[3,5]]", "two rivers"),
        ("0 1 3\n0 1 2", "two rivers"),
        ("[0,1,[3]]", "`[` is not a number"),
        ("[0,1,3}", "`}` is not a number"),
        ("0,1,3]", "`]` is not a number"),
        ("s = [O,1,3]", "`O` is not a number"),
        ("stones = []", "no stones"),
        ("vec![0; 8]", "repeats one value"),
        ("\"0 1 3", "quote is never closed"),
        (",0,1", "missing"),
        ("0 1 … 9", "ellipsis"),
        ("0 1 0x10", "not a number"),
        ("1 5 x", "`x` is not a number"),
        (". 1", "`.` is not a number"),
        ("-\n1\n3", "`-` is not a number"),
        ("[0,1,3x]", "`3x` is not a number"),
        ("[0,1,L]", "`L` is not a number"),
        ("0 1 2 000", "`2 000` is ambiguous"),
        ("0\n1,2,\n3,4", "ambiguous"),
        ("0 1 1__0", "not a number"),
        ("0 1 1e", "not a number"),
        ("0 1 1e999999999999", "too large"),
        ("0 1 1e-999999999999", "not a whole"),
        ("0 1 3.0000000000000000001", "not a whole"),
        ("0 −1", "negative"),
        ("1,000", "ambiguous"),
        ("0 1'500", "ambiguous"),
        ("0, 1, 10,500", "ambiguous"),
        ("0\n1\n2,5\n7", "ambiguous"),
        ("0,1,\"10,500\"", "ambiguous"),
        ("0\n1\n#N/A\n5", "`#N/A` is not a number"),
        ("#N/A\n1\n5", "`#N/A` is not a number"),
        ("n/a\n1\n3", "`n/a` is not a number"),
        ("x0\n1\n3", "`x0` is not a number"),
        ("0\n1\nposition\n3", "`position` is not a number"),
        ("position\n0\n1\n3 5", "several columns"),
        ("stone,position\n1,0\n2,1", "several columns"),
        ("a b\n0 1", "several columns"),
        ("a,b\n,\n0,1", "several columns"),
        ("id,position\r\n1,0\r\n\r\n2,\r\n", "line 4, column 3: a value is missing"),
        ("id,position\n1,0\n2,10,500\n", "more cells"),
        ("id;position\n1;0\n2;2,5\n", "`2,5` is ambiguous"),
        ("id,position\n1,0\n2,1\nTotal,7\n", "total"),
        ("position,note\n0,ok\n1,\"oops\n3,ok\n", "line 3, column 1: the quote is never closed"),
        ("0\0 \0", "NUL"),
        ("true false", "mask"),
        ("110111011101110111011101", "mask"),
    ];
    assert_refuses(&Reader::new(), &cases);
}

#[test]
fn a_descent_is_put_down_to_its_likeliest_cause() {
    let cases = [
        ("0 1 1", "1 is repeated"),
        ("0 1 1 0", "mask"),
        ("0\n1\n0", "0 comes after 1"),
        ("[0,1,3,\n0,1]", "0 comes after 3"),
        ("position\n0,5,2", "2 comes after 5"),
        ("0\n4,5,2", "2 comes after 5"),
        ("position\n0\n4,5,2", "`4,5` is ambiguous"),
    ];
    assert_refuses(&Reader::new(), &cases);
}

#[test]
fn an_endless_number_is_refused_and_not_split() {
    let (zeros, nines) = ("0".repeat(256), "9".repeat(30));
    let cases = [&format!("5 {}67", &zeros[1..]), &format!("1.{zeros}2"), &nines];
    assert_refuses(&Reader::new(), &cases.map(|text| (text.as_str(), "too large")));
}

#[test]
fn a_long_list_is_held_to_the_rules_of_a_short_one() {
    let numbers =
        |range: std::ops::Range<u64>, gap| Vec::from_iter(range.map(|n| n.to_string())).join(gap);
    for stones in 40..50 {
        let has_even_quotes = stones % 2 == 1;
        assert_eq!(read(&Reader::new(), numbers(0..stones, " \"")).is_ok(), has_even_quotes);
    }
    let mask = format!("{}1{}", "0 ".repeat(9), " 1 0".repeat(20));
    assert_eq!(read(&Reader::new().mask(true), mask).unwrap()[..3], [9, 10, 12]);
    // Only the 5 shows that these commas separate.
    let thousands = format!("{},5,{}, 200", numbers(100..150, ","), numbers(150..200, ","));
    assert_eq!(read(&Reader::new().sort(true), thousands).unwrap().len(), 102);
}

/// Gives a byte at a time, and like a terminal must not be asked again once it has ended.
struct Typed<'a>(Option<&'a [u8]>);

impl Read for Typed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.0.as_mut().expect("it has ended").read(&mut buffer[..1])?;
        self.0.take_if(|_| read == 0);
        Ok(read)
    }
}

#[test]
fn input_may_trickle_in_and_ends_only_once() {
    for stones in [3, 10_000] {
        let rows = |id: &str| String::from_iter((0..stones).map(|n| format!("{id}{n}\r\n")));
        for text in [rows(""), format!("id,stone\r\n{}", rows("a,"))] {
            let typed = BufReader::new(Typed(Some(text.as_bytes())));
            assert_eq!(Reader::new().read(typed).unwrap().river.stones().len(), stones);
        }
    }
}

#[test]
fn counts() {
    let reading = Reader::new().read(&b"3\n10 11 13"[..]).unwrap();
    assert_eq!(reading.river.stones(), [10, 11, 13]);
    assert_eq!(reading.notes, ["took the leading 3 as a count, not a stone"]);
    assert_reads(
        &Reader::new(),
        &["3 10 11 13", "3\n10\n11\n13", "3,\n10, 11, 13"],
        &[3, 10, 11, 13],
    );
    assert_refuses(&Reader::new(), &[("4 0 1 3", "0 comes after 4")]);

    let sorting = Reader::new().sort(true);
    assert_reads(
        &sorting,
        &["3 5 0 1", "[5,3,3,1,0]", "4\n5 3 0 1", "4\n0\n1\n5\n3"],
        &[0, 1, 3, 5],
    );
    assert_reads(&sorting, &["3\n4\n5\n6", "4\n4\n3\n5\n6"], &[3, 4, 5, 6]);
    assert_reads(&sorting, &["3\n4\n4\n5"], &[4, 5]);
    assert_refuses(&sorting, &[("1,5\n2,5\n", "ambiguous")]);
}

#[test]
fn masks() {
    let masking = Reader::new().mask(true);
    let texts = [
        "1 1 0 1",
        "1101",
        "110\n100",
        "true TRUE False true",
        "[true,true,false,true]",
        "stone\n1\n1\n0\n1",
    ];
    assert_reads(&masking, &texts, &[0, 1, 3]);
    assert_eq!(read(&masking, "01".repeat(100_000)).unwrap()[99_999], 199_999);
    assert_refuses(
        &masking,
        &[("1 2", "`2` is not a cell"), ("0 1 10", "`10` is not a cell"), ("000", "no stones")],
    );
    assert!(Reader::new().read(&b"1101"[..]).unwrap().notes[0].contains("mask"));
    for (reader, text) in
        [(&masking, "1000"), (&Reader::new(), "101"), (&Reader::new(), "1101 1102")]
    {
        assert!(reader.read(text.as_bytes()).unwrap().notes.is_empty(), "{text}");
    }
}

#[test]
fn utf16_with_a_byte_order_mark() {
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = "\u{feff}[0，1, 3]\r\n".encode_utf16().flat_map(to_bytes).collect();
        assert_eq!(read(&Reader::new(), bytes).unwrap(), [0, 1, 3]);
    }
}

#[test]
fn errors_far_into_a_stream_keep_their_place() {
    let numbers: Vec<String> = (0..100_000).map(|n| n.to_string()).collect();
    let line = numbers.join("\u{a0}");
    let error = read(&Reader::new(), format!("\n{line} x 100001")).unwrap_err();
    let place = error.place().unwrap();
    assert_eq!((place.line, place.column), (2, line.chars().count() as u64 + 2));
    assert_eq!(&place.excerpt[place.span.clone()], "x");
    assert!(place.excerpt.len() < 100);

    let (column, list) = (numbers.join("\r\n"), numbers.join(","));
    let cases = [
        (&*format!("{column}\r\n7\r\n{column}"), "line 100001, column 1: 7 comes after 99999"),
        (&format!("{column}\r\n100000,100001"), "ambiguous"),
        (&format!("{list} 100000"), "`0,1` is ambiguous"),
        (&format!("{list},[100000]"), "not a number"),
        (&format!("[{list}]{}[0,1]", " ".repeat(100_000)), "two rivers"),
        (&format!("[{list}"), "line 1, column 1: the bracket is never closed"),
    ];
    assert_refuses(&Reader::new(), &cases);
}

#[test]
fn lines_keep_their_numbers() {
    let long = (0..50_000).map(|n| n.to_string()).collect::<Vec<_>>().join(" ");
    let text = format!("0 1\r\n\r\n# remark\r\n{long}\nx {long}\r[5]");
    let reader = Reader::new();
    let found: Vec<_> = reader
        .lines(text.as_bytes())
        .map(Result::unwrap)
        .map(|line| (line.number(), line.read().ok().map(|reading| reading.river.last())))
        .collect();
    assert_eq!(found, [(1, Some(1)), (4, Some(49_999)), (5, None), (6, Some(5))]);
}

#[test]
fn a_line_is_ready_once_all_of_it_has_come() {
    let reader = Reader::new();
    for (rest, is_ready) in
        [("0 2\n", true), ("\n# a\r0 2\r0", true), ("0 2", false), ("\n# a\n0", false)]
    {
        let text = format!("0 1\n{rest}");
        let mut lines = reader.lines(text.as_bytes());
        lines.next();
        assert_eq!(lines.is_ready(), is_ready, "{rest:?}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_gap_and_any_magnitude_read_back(
        values in prop::collection::btree_set((any::<u64>(), 0..64).prop_map(|(n, shift)| n >> shift), 1..400),
        gap in prop::sample::select(&[",", ", ", " ", "\n", "\r\n", ";", ",\n      ", ",\n          ", "\u{a0}"][..]),
        bracketed: bool,
    ) {
        let stones: Vec<u64> = [0].into_iter().chain(values.into_iter().filter(|&n| n > 0)).collect();
        let list = stones.iter().map(u64::to_string).collect::<Vec<_>>().join(gap);
        let text = if bracketed { format!("[{list}]") } else { list };
        prop_assert_eq!(read(&Reader::new(), text).unwrap(), stones);
    }

    #[test]
    fn a_damaged_value_is_never_skipped(at in 1..300_usize, damage in "x|-|\\.5|é|:|/") {
        let mut words: Vec<String> = (0..300).map(|n| (n * 1_000_003).to_string()).collect();
        words[at] += &damage;
        prop_assert!(read(&Reader::new(), words.join(" ")).is_err());
    }
}
