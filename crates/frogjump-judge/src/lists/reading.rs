//! Reads an input as people type it: `[1,3,4] 6`, `coins = [1,3,4], amount = 6` or `1 3 4 6`.

use frogjump_terms::{Signature, Takes};

/// The numbers of all its arguments, in order.
pub(crate) fn read(text: &str, signature: Signature) -> Result<Vec<i64>, String> {
    // An editor's plug-in writes a line break as `\n`.
    let text = text.replace("\\n", " ").replace(['−', '–'], "-").replace(['［', '{', '('], "[");
    let text = text.replace(['］', '}', ')'], "]");
    let Some((before, (list, after))) =
        text.split_once('[').and_then(|(before, rest)| Some((before, rest.split_once(']')?)))
    else {
        return numbers(&text);
    };
    let (list, after) = (numbers(list)?, numbers(after)?);
    if !numbers(before)?.is_empty()
        || after.len() != usize::from(signature.takes == Takes::ListAndNumber)
    {
        let wanted = signature.parameter_names.join("` and then `");
        return Err(format!("the input must be just `{wanted}`"));
    }
    Ok([list, after].concat())
}

fn numbers(text: &str) -> Result<Vec<i64>, String> {
    let text = text.replace('=', " = ");
    let is_separator = |c: char| c.is_whitespace() || ",;，、\u{feff}".contains(c);
    let words = Vec::from_iter(text.split(is_separator).filter(|word| !word.is_empty()));
    let is_value = |&(at, word): &(usize, &&str)| {
        let is_name = words.get(at + 1) == Some(&"=") && word.starts_with(char::is_alphabetic);
        *word != "=" && !word.ends_with(':') && !is_name
    };
    let parse = |(_, word): (usize, &&str)| {
        let shown = String::from_iter(word.chars().take(20));
        word.parse()
            .map_err(|_| format!("{shown:?} is not a whole number within the problem's limits"))
    };
    words.iter().enumerate().filter(is_value).map(parse).collect()
}
