use super::*;
use crate::testing::noise;

const SCHEMA: Schema<3> = Schema {
    file: "t.csv",
    columns: ["index", "picture", "colour"],
    optional: "colour",
    byte_limit: 1000,
};

/// The rows whose first value is a number, and the warnings.
fn parse(bytes: impl AsRef<[u8]>) -> (Vec<String>, Warnings) {
    let mut rows = Vec::new();
    let warnings = SCHEMA.parse(Path::new("t.csv"), bytes.as_ref(), |values| {
        values[0].parse::<u8>().map_err(|_| "Bad.")?;
        rows.push(values.join("|"));
        Ok(())
    });
    (rows, warnings)
}

fn encodings(text: &str) -> [Vec<u8>; 7] {
    let marked = format!("\u{feff}{text}");
    let utf16 =
        |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    [
        text.into(),
        marked.clone().into(),
        encoding_rs::WINDOWS_1252.encode(text).0.into(),
        utf16(text, u16::to_le_bytes),
        utf16(text, u16::to_be_bytes),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
    ]
}

#[test]
fn every_form_in_every_separator_line_end_and_encoding_gives_the_same_rows() {
    let forms = [
        "index,picture,colour\n7,é€,red\n8,,blue\n",
        "7,é€,red\n8,,blue",
        "sep=,\nindex,picture,colour\n7,é€,red\n8,,blue\n",
        "sep=,\n7,é€,red\n8,,blue\n",
        "Color,INDEX,Picture\nred,7,é€\nblue,8\n",
        "note,index,picture,colour,\nmine,7,é€,red,\n,8,,blue,more\n",
        "note,index,picture,colour\n\"two\n\"\"lines\"\",\",7,é€,red\n,8,,blue\n",
        "My picture list\nindex\n\nindex,picture,colour\n7,é€,red\n8,,blue\n",
        "\n\nindex,picture,colour\n\n7,é€,red\n,,\n  \n8,,blue\n\n",
        " index , picture , colour \n 7 , \"é€\" , red \n8, ,blue\n",
        "\"index\",\"picture\",\"colour\"\n\"7\",\"é€\",\"red\"\n\"8\",\"\",\"blue\"\n",
        "index,picture,\n7,é€,red\n8,,blue\n",
        "7,é€,red\nindex,picture,colour\n8,,blue\nindex,picture,colour\n",
    ];
    for form in forms {
        for separator in [",", ";", "\t"] {
            for line_end in ["\n", "\r\n", "\r"] {
                let text = form.replace(',', separator).replace('\n', line_end);
                for bytes in encodings(&text) {
                    let (rows, warnings) = parse(bytes);
                    assert_eq!(rows, ["7|é€|red", "8||blue"], "{text:?}");
                    assert_eq!(warnings, Warnings::default(), "{text:?}");
                }
            }
        }
    }
}

#[test]
fn a_warning_has_the_true_line() {
    for line_end in ["\n", "\r\n", "\r"] {
        let text = "index,picture\n\n\nx\n7,a,,\"b\nc\"\n\ny\n".replace('\n', line_end);
        assert_eq!(
            parse(text).1.first,
            ["t.csv, line 4: Bad.", "t.csv, line 8: Bad."]
        );
    }
}

#[test]
fn an_unclosed_quote_costs_only_its_own_row() {
    for later in [
        "8,b,red\n9,c,red",
        "8,b,red\n9,\"c\",red\n",
        "\"8\",\"b\",red\n9,c,red\n",
    ] {
        let (rows, warnings) = parse(format!("index,picture,colour\n7,\"a,red\n{later}"));
        assert_eq!(rows, ["8|b|red", "9|c|red"]);
        assert_eq!(warnings.first, ["t.csv, line 2: A quote is never closed."]);
    }
    assert_eq!(
        parse("7,\"a").1.first,
        ["t.csv, line 1: A quote is never closed."]
    );
}

#[test]
fn many_bad_rows_give_a_few_warnings_and_a_count() {
    let (rows, warnings) = parse("x\",\"\n".repeat(50_000) + "7,a,red");
    assert_eq!(rows, ["7|a|red"]);
    assert_eq!((warnings.first.len(), warnings.more), (5, 49_995));
}

#[test]
fn a_misnamed_column_is_not_passed_over_in_silence() {
    let (_, warnings) = parse("index,image,colour\n7,a,red\n");
    assert_eq!(
        warnings.first,
        ["t.csv, line 1: The header has no column \"picture\"."]
    );
}

#[test]
fn no_bytes_cause_a_panic_or_hide_a_later_row() {
    let pieces = [
        ",", ";", "\t", "\"", "\"\"", "\n", "\r", "7", "é", "\u{feff}", "\0", "sep=", "index",
        "picture",
    ];
    for bytes in noise(5000, &pieces) {
        parse(&bytes);
        let (rows, _) = parse([b"index,picture,colour\n", &bytes[..], b"\n9,last,red\n"].concat());
        assert_eq!(rows.last().unwrap(), "9|last|red", "{bytes:?}");
    }
}
