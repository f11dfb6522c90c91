package dev.rayscope.lesson;

import dev.rayscope.core.math.Convention;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4dc;

/**
 * A matrix as its convention writes it: Direct3D's texts put the vector on the left, and so transpose it. {@code roles}
 * colours the cells that the step uses, by their row and column in the column-vector form; the rest are dimmed.
 */
public record ShownMatrix(Matrix4dc matrix, Convention convention, Roles roles) {
    /** Gives a cell's role. */
    public interface Roles {
        Role at(int row, int column);
    }

    public static boolean usesRowVectors(Convention convention) {
        return convention == Convention.DIRECT3D;
    }

    public double cell(int row, int column) {
        return usesRowVectors(convention) ? matrix.getRowColumn(column, row) : matrix.getRowColumn(row, column);
    }

    public Role role(int row, int column) {
        return usesRowVectors(convention) ? roles.at(column, row) : roles.at(row, column);
    }

    public List<List<Double>> rows() {
        return IntStream.range(0, 4)
                .mapToObj(row -> IntStream.range(0, 4)
                        .mapToObj(column -> cell(row, column))
                        .toList())
                .toList();
    }
}
