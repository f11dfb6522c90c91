package dev.rayscope.lesson.figure;

import dev.rayscope.lesson.Quantity;
import dev.rayscope.lesson.Role;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rows of text under headings. A row's role colours it. */
public record Table(List<String> headings, List<Row> rows) {
    /** One line of the table. */
    public record Row(Role role, List<String> cells) {
        /** Cells are written as quantities are. */
        public static Row of(Role role, @Nullable Object... cells) {
            return new Row(role, Arrays.stream(cells).map(Quantity::text).toList());
        }
    }

    /** Headings are separated by bars. */
    public static Table of(String headings, List<Row> rows) {
        return new Table(List.of(headings.split("\\s*\\|\\s*", -1)), rows);
    }
}
