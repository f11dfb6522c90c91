package dev.rayscope.assets;

import dev.rayscope.core.math.Checks;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * A table as spreadsheets save it: separated by commas, semicolons or tabs, perhaps with a title above the header,
 * empty rows, and columns in any order or letter case. The header is the first row that names every wanted column.
 */
public final class CsvFile {
    /** A row below the header. */
    public final class Row {
        private final CSVRecord record;
        private final long line;

        private Row(CSVRecord record, long line) {
            this.record = record;
            this.line = line;
        }

        public String place() {
            return file + ", line " + line;
        }

        /** Builds a value from this row, and reports here whatever its constructor objects to. */
        public <T> T checked(Supplier<T> build) {
            return BadInputException.at(place(), build);
        }

        public String text(String column) {
            int index = header.indexOf(column);
            return index >= 0 && index < record.size() ? record.get(index).strip() : "";
        }

        /** A decimal comma is fine, unless it could as well be marking thousands. */
        public double number(String column) {
            String text = text(column);
            try {
                Checks.require(!text.isEmpty(), "it is empty");
                if (separator != ';'
                        && text.contains(",")
                        && THOUSANDS.matcher(text).matches()) {
                    throw new IllegalArgumentException(Numbers.quote(text)
                            + " may be a fraction or thousands; write it with a point, or with no comma");
                }
                return Numbers.parse(text.contains(".") ? text : text.replace(',', '.'));
            } catch (IllegalArgumentException e) {
                throw new BadInputException(place() + ", column " + column, String.valueOf(e.getMessage()));
            }
        }
    }

    private static final int MOST_MEGABYTES = 128;
    private static final int MOST_TITLE_LINES = 50;
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final Pattern THOUSANDS = Pattern.compile("-?[1-9]\\d{0,2},\\d{3}");

    private final Path file;
    private final char separator;
    private final List<String> header;

    private CsvFile(Path file, char separator, List<String> header) {
        this.file = file;
        this.separator = separator;
        this.header = header;
    }

    /** Reads each row into a value. Columns are named in lower case. */
    public static <T> List<T> read(Path file, List<String> columns, Function<Row, T> reader) {
        String text = TextFiles.read(file, MOST_MEGABYTES);
        List<String> top = text.lines().limit(MOST_TITLE_LINES).toList();
        for (int line = 0; line < top.size(); line++) {
            for (char separator : SEPARATORS) {
                List<String> names = Arrays.stream(top.get(line).split(Pattern.quote(String.valueOf(separator)), -1))
                        .map(name -> name.replace('"', ' ')
                                .replace('\u00A0', ' ')
                                .strip()
                                .toLowerCase(Locale.ROOT))
                        .toList();
                if (names.containsAll(columns)) {
                    if (columns.stream().anyMatch(column -> names.indexOf(column) != names.lastIndexOf(column))) {
                        throw BadInputException.atLine(file.toString(), line + 1, "the header names a column twice");
                    }
                    return new CsvFile(file, separator, names).rows(text, line + 1, reader);
                }
            }
        }
        throw BadInputException.atLine(
                file.toString(), 1, "there is no header with the columns " + String.join(",", columns));
    }

    private <T> List<T> rows(String text, int headerLine, Function<Row, T> reader) {
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(true)
                .get();
        List<T> rows = new ArrayList<>();
        BufferedReader body = new BufferedReader(new StringReader(text));
        try (CSVParser parser = format.parse(skipLines(body, headerLine))) {
            for (CSVRecord record : parser) {
                Row row = new Row(record, headerLine + parser.getCurrentLineNumber());
                if (record.stream().skip(header.size()).anyMatch(cell -> !cell.isBlank())) {
                    throw new BadInputException(
                            row.place(),
                            "it has more cells than the header; a decimal comma needs quotes, or semicolons between cells");
                } else if (!record.stream().allMatch(String::isBlank)) {
                    rows.add(reader.apply(row));
                }
            }
        } catch (IOException | UncheckedIOException e) {
            throw new BadInputException(
                    file + ", after " + rows.size() + " rows", "a quote is not closed, or text follows it");
        }
        return rows;
    }

    private static Reader skipLines(BufferedReader reader, int count) throws IOException {
        for (int i = 0; i < count; i++) {
            reader.readLine();
        }
        return reader;
    }
}
