use super::*;
use crate::files::encoding::decode;
use crate::game::testing::noise;

const SCHEMA: Schema<3> = Schema {
    columns: ["index", "picture", "colour"],
    optional: "colour",
    byte_limit: 1000,
    is_meant_as_row: |[_, _, colour]| colour == "red",
};

/// The rows whose first value is a number, and the warnings.
fn parse(bytes: impl AsRef<[u8]>) -> (Vec<String>, Vec<String>) {
    let mut rows = Vec::new();
    let layout = Layout::detect(bytes.as_ref(), &SCHEMA.columns);
    let warnings = SCHEMA.parse(&layout, decode(bytes.as_ref()), |values| {
        values[0]
            .parse::<u8>()
            .map_err(|_| "The row needs a picture or a colour.")?;
        rows.push(values.join("|"));
        Ok::<_, &str>(Vec::new())
    });
    (rows, warnings.about(Path::new("t.csv")))
}

fn encodings(text: &str) -> [Vec<u8>; 7] {
    let marked = format!("\u{feff}{text}");
    let utf16 =
        |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    [
        text.into(),
        marked.clone().into(),
        yore::code_pages::CP1252.encode(text).unwrap().into(),
        utf16(text, u16::to_le_bytes),
        utf16(text, u16::to_be_bytes),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
    ]
}

/// The file that `bytes` become when a row is added. What was there stays as it was.
fn append(bytes: &[u8]) -> Vec<u8> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    SCHEMA
        .append(file.path(), &["9", "new", "green"].map(String::from))
        .unwrap();
    let after = std::fs::read(&file).unwrap();
    assert!(after.starts_with(bytes));
    after
}

/// The same two rows in every layout, separator, line end and encoding, as text and as bytes.
fn every_form() -> Vec<(String, Vec<u8>)> {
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
    let mut all = Vec::new();
    for form in forms {
        for separator in [",", ";", "\t"] {
            for line_end in ["\n", "\r\n", "\r"] {
                let text = form.replace(',', separator).replace('\n', line_end);
                all.extend(encodings(&text).map(|bytes| (text.clone(), bytes)));
            }
        }
    }
    // A spreadsheet that expected another separator has saved these.
    for text in [
        "\"index,picture,colour\"\n\"7,é€,red\"\n\"8,,blue\"\n",
        "\"7,é€,red\"\n\"8,,blue\"\n",
        "index,picture,colour;note\n7,é€,red;good, very\n8,,blue;\n;alone\n",
        "\"index,picture,colour\"\t\"note\"\n\"7,é€,red\"\t\"a;b\"\n8,,blue\n",
        "index,picture,colour;;\n7,é€,red;;good\n8,,blue;;\n",
        "index,picture,colour\t\t\n7,é€,red\t\tgood\n8,,blue\t\t\n",
        "index;picture;colour,\n7;é€;red,good\n8;;blue,\n",
        "7,é€,red;;;good\n8,,blue;;;\n",
        "index;picture;colour,note\n7;é€;red,good\n8;;blue,\n",
    ] {
        all.extend(encodings(text).map(|bytes| (text.to_owned(), bytes)));
    }
    all
}

#[test]
fn every_form_gives_the_same_rows() {
    for (text, bytes) in every_form() {
        let (rows, warnings) = parse(bytes);
        assert_eq!(rows, ["7|é€|red", "8||blue"], "{text:?}");
        assert!(warnings.is_empty(), "{text:?}");
    }
}

#[test]
fn a_warning_has_the_true_line() {
    for line_end in ["\n", "\r\n", "\r"] {
        let text = "index,picture\n\n\nx\n7,a,,\"b\nc\"\n\ny\n".replace('\n', line_end);
        assert_eq!(
            parse(text).1,
            [4, 8].map(|line| format!("t.csv, line {line}: The row needs a picture or a colour."))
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
        assert_eq!(warnings, ["t.csv, line 2: A quote is never closed."]);
    }
    assert_eq!(
        parse("7,\"a").1,
        ["t.csv, line 1: A quote is never closed."]
    );
}

#[test]
fn many_bad_rows_give_a_few_warnings_and_a_count() {
    let (rows, warnings) = parse("x\",\"\n".repeat(50_000) + "7,a,red");
    assert_eq!(rows, ["7|a|red"]);
    assert_eq!(warnings[5..], ["49995 more rows were left out."]);
}

#[test]
fn a_misnamed_column_is_not_passed_over_in_silence() {
    let (_, warnings) = parse("index,image,colour\n7,a,red\n");
    assert_eq!(
        warnings,
        ["t.csv, line 1: The header has no column \"picture\"."]
    );
}

#[test]
fn an_overlong_row_costs_only_itself() {
    for long in ["a,".repeat(70_000), format!("7,\"{}", "\n".repeat(140_000))] {
        let (rows, warnings) = parse(format!("index,picture,colour\n{long}\n8,\"b\",red\n"));
        assert_eq!((rows, warnings.len()), (vec!["8|b|red".to_owned()], 1));
    }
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

#[test]
fn a_row_added_to_any_form_is_read_back_with_the_others() {
    for (text, bytes) in every_form() {
        let (rows, warnings) = parse(append(&bytes));
        assert_eq!(rows, ["7|é€|red", "8||blue", "9|new|green"], "{text:?}");
        assert!(warnings.is_empty(), "{text:?}");
    }
}

#[test]
fn a_row_added_to_a_file_cut_off_at_any_byte_is_read_back() {
    for bytes in encodings("colour;index;picture\r\n\"red\";7;\"a\"\r\n") {
        for length in 0..=bytes.len() {
            let (rows, _) = parse(append(&bytes[..length]));
            assert_eq!(
                rows.last().map(String::as_str),
                Some("9|new|green"),
                "{:?}",
                &bytes[..length]
            );
        }
    }
}

#[test]
fn a_new_row_follows_the_form_of_the_file() {
    let added = |before: &str| String::from_utf8(append(before.as_bytes())).unwrap();
    assert_eq!(added(""), "index,picture,colour\n9,new,green\n");
    assert_eq!(
        added("Colour;note;index\r\nred"),
        "Colour;note;index\r\nred\r\ngreen;;9;new\r\n"
    );
}
