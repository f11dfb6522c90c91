package dev.rayscope.core.picking;

import dev.rayscope.core.geometry.Bvh;
import dev.rayscope.core.geometry.MollerTrumbore;
import dev.rayscope.core.geometry.MollerTrumbore.Verdict;
import dev.rayscope.core.geometry.Triangle;
import dev.rayscope.core.geometry.TriangleHit;
import dev.rayscope.core.math.Aabb;
import dev.rayscope.core.math.Interval;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A triangle that the ray passes through or close by, with the numbers that say why it won or lost. */
public record Candidate(int triangle, MollerTrumbore numbers, Verdict verdict) {
    /** The nearest triangles that the ray's line crosses, in order, then the closest misses that the BVH reached. */
    public static List<Candidate> of(ObjectTest test, Interval drawn, int count) {
        List<Candidate> crossed = new ArrayList<>();
        List<Candidate> missed = new ArrayList<>();
        Interval range = drawn.times(test.stretch());
        Bvh.Listener collector = new Bvh.Listener() {
            @Override
            public void testedTriangle(int triangle, @Nullable TriangleHit hit) {
                MollerTrumbore numbers =
                        MollerTrumbore.test(test.local(), test.object().mesh().triangle(triangle));
                if (hit != null) {
                    crossed.add(new Candidate(triangle, numbers, MollerTrumbore.verdictOnDistance(hit.t(), range)));
                } else if (numbers.verdict(Interval.ALL) != Verdict.HIT) {
                    missed.add(new Candidate(triangle, numbers, numbers.verdict(range)));
                }
            }
        };
        test.object().model().bvh().everyLeaf(test.local(), collector);

        TriangleHit winner = test.found();
        crossed.sort(Comparator.comparing((Candidate each) -> winner == null || each.triangle != winner.triangle())
                .thenComparingDouble(each -> Math.abs(each.numbers.t())));
        double near = crossed.isEmpty() ? 0 : crossed.get(0).numbers.t();
        missed.sort(Comparator.comparingDouble(
                each -> each.missDistance(test, crossed.isEmpty() ? each.numbers.t() : near)));
        return Stream.concat(crossed.stream().limit(count - 2), missed.stream())
                .limit(count)
                .toList();
    }

    /** Whether the ray's line passes through it, at whatever t. */
    public boolean isCrossed() {
        return EnumSet.range(Verdict.BEHIND, Verdict.HIT).contains(verdict);
    }

    /** How far the triangle's centre is from a point of the ray, in the triangle's own narrowest widths. */
    private double missDistance(ObjectTest test, double t) {
        Triangle corners = test.object().mesh().triangle(triangle);
        double width = corners.area() / Aabb.around(corners.corners()).radius();
        return corners.centre().distanceTo(test.local().at(t)) / width;
    }
}
