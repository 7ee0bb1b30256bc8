//! A small chart of a figure over time.

const ROWS: i32 = 4;
/// With its scale, it fits a card.
const COLUMNS: usize = 28;
const WIDEST_BAR: usize = 3;

/// A bar for each value, oldest first. The lowest has the shortest bar. One value alone has no chart.
pub fn over_time(values: &[i32], unit: &str) -> Vec<String> {
    let (Some(&lowest), Some(&highest)) = (values.iter().min(), values.iter().max()) else {
        return Vec::new();
    };
    if values.len() < 2 {
        return Vec::new();
    }
    // Each row has two halves.
    let halves = |value: i32| 1 + (value - lowest) * (2 * ROWS - 1) / (highest - lowest).max(1);
    let bars: Vec<i32> = fitted(values).into_iter().map(halves).collect();

    let mut lines = Vec::new();
    for row in (0..ROWS).rev() {
        let scale = match row {
            0 => format!("{lowest}{unit}"),
            _ if row == ROWS - 1 => format!("{highest}{unit}"),
            _ => String::new(),
        };
        let blocks: String = bars.iter().map(|halves| block(halves - 2 * row)).collect();
        lines.push(format!("{scale:>5} │{}", blocks.trim_end()));
    }
    lines
}

fn block(halves: i32) -> char {
    match halves {
        ..=0 => ' ',
        1 => '▄',
        2.. => '█',
    }
}

/// A value for each column: a few are widened, and many are thinned out. The first and last stay.
fn fitted(values: &[i32]) -> Vec<i32> {
    if values.len() > COLUMNS {
        let value_in = |column| values[column * (values.len() - 1) / (COLUMNS - 1)];
        return (0..COLUMNS).map(value_in).collect();
    }
    let width = (COLUMNS / values.len()).min(WIDEST_BAR);
    values
        .iter()
        .flat_map(|&value| vec![value; width])
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bars_run_from_the_lowest_value_to_the_highest() {
        assert_eq!(
            over_time(&[1000, 1070, 1030], ""),
            [
                " 1070 │   ███",
                "      │   ███",
                "      │   ██████",
                " 1000 │▄▄▄██████"
            ]
        );
        let long = over_time(&Vec::from_iter(0..500), "");
        assert!(long[0].starts_with("  499") && long[0].ends_with('█'));
        assert_eq!(long[3].chars().count(), 7 + COLUMNS);
    }
}
