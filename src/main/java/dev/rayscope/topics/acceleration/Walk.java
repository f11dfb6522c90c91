package dev.rayscope.topics.acceleration;

import dev.rayscope.core.geometry.TreeWalk;
import dev.rayscope.core.geometry.TreeWalk.Visit;
import dev.rayscope.core.math.Aabb;
import dev.rayscope.core.math.Interval;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.lesson.Kind;
import dev.rayscope.lesson.Param;
import dev.rayscope.lesson.Role;
import dev.rayscope.lesson.Setting;
import dev.rayscope.lesson.Values;
import dev.rayscope.lesson.Words;
import dev.rayscope.lesson.figure.Diagram;
import dev.rayscope.lesson.figure.Mark;
import dev.rayscope.lesson.figure.Mark.Anchor;
import dev.rayscope.lesson.figure.Plot;
import dev.rayscope.lesson.figure.Sketch;
import dev.rayscope.lesson.figure.Style;
import dev.rayscope.lesson.figure.Table;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4dc;

/** A recorded search of either tree, stopped after so many visits, and how to draw it. */
record Walk(TreeWalk recorded, int shownVisits) {
    private static final int MOST_VISITS = 9999;
    private static final int ROWS_SHOWN = 5;

    /** A setting that counts visits. At its end it stays at the end, whatever the next click's search is like. */
    static Setting<Integer> setting(String id) {
        return new Setting<>(id, new Kind.Whole(1, MOST_VISITS), MOST_VISITS);
    }

    static Walk of(TreeWalk recorded, Setting<Integer> setting, Values values) {
        return new Walk(recorded, Math.min(setting.in(values), recorded.visits().size()));
    }

    Param param(Setting<Integer> setting) {
        int last = Math.max(1, recorded.visits().size());
        return Param.of(
                setting.id(),
                new Kind.Whole(1, last),
                values -> Math.min(setting.in(values), last),
                (values, visit) -> setting.set(values, visit == last ? MOST_VISITS : visit));
    }

    List<Visit> visits() {
        return recorded.visits().subList(0, shownVisits);
    }

    boolean isFinished() {
        return shownVisits == recorded.visits().size();
    }

    /** What to keep in view: the root once the search is over, and until then the box round the current one. */
    Aabb subject(Aabb root) {
        if (isFinished()) {
            return root;
        }
        Visit current = visits().get(shownVisits - 1);
        return current.parent() < 0
                ? current.bounds()
                : visits().get(current.parent()).bounds();
    }

    /** The boxes opened so far, the current one, and its children. */
    Sketch boxes(Matrix4dc toWorld) {
        Sketch sketch = new Sketch();
        for (Visit visit : visits()) {
            Style style = visit.skipped()
                    ? Style.thin(Role.REJECTED).dash()
                    : Style.thin(Role.BOUNDS).faded(isFinished() ? 0.45 : 0.3);
            sketch.box(visit.bounds().corners(toWorld), visit.itemsHit().isEmpty() ? style : Style.line(Role.HIT));
        }
        if (!isFinished()) {
            Visit current = visits().get(shownVisits - 1);
            current.children()
                    .forEach(child -> sketch.box(
                            child.bounds().corners(toWorld),
                            child.met()
                                    ? Style.line(Role.Y)
                                    : Style.thin(Role.REJECTED).dash()));
            sketch.box(current.bounds().corners(toWorld), Style.bold(current.skipped() ? Role.REJECTED : Role.BOUNDS));
        }
        return sketch;
    }

    /** The visits as a tree: time runs to the right, and depth down. */
    Diagram diagram(String title, Words words) {
        List<Visit> all = recorded.visits();
        Sketch sketch = new Sketch();
        if (all.isEmpty()) {
            return sketch.label(new Vec2(200, 130), words.get("diagram.rootMissed"), Role.MUTED, Anchor.CENTRE)
                    .diagram(title);
        }
        int deepest = Math.max(1, all.stream().mapToInt(Visit::level).max().orElse(0));
        Plot plot = new Plot(
                new Vec2(62, 22),
                new Vec2(382, 204),
                new Interval(0, Math.max(1, all.size() - 1)),
                new Interval(0, deepest));
        for (int level = 0; level <= deepest; level++) {
            sketch.line(
                    plot.at(0, level),
                    plot.at(plot.xs().max(), level),
                    Style.thin(Role.FAINT).faded(0.3));
            sketch.label(
                    plot.at(0, level).plus(-6, 0),
                    level == 0 ? words.get("diagram.root") : words.get("diagram.level", level),
                    Role.MUTED,
                    Anchor.LEFT);
        }
        Sketch dots = new Sketch();
        for (int i = 0; i < all.size(); i++) {
            Visit visit = all.get(i);
            Vec2 at = plot.at(i, visit.level());
            boolean reached = i < shownVisits;
            if (visit.parent() >= 0) {
                Style edge = reached && !visit.skipped()
                        ? Style.line(Role.BOUNDS)
                        : Style.thin(reached ? Role.REJECTED : Role.FAINT).dash();
                sketch.line(plot.at(visit.parent(), visit.level() - 1), at, edge);
            }
            dots.dot(at, reached ? role(visit) : Role.FAINT, reached ? symbol(visit) : Mark.Symbol.SMALL_DISC);
        }
        if (!isFinished()) {
            sketch.line(
                    new Vec2(plot.x(shownVisits - 1), 10),
                    new Vec2(plot.x(shownVisits - 1), 216),
                    Style.thin(Role.INK).dash());
        }
        legend(sketch, words);
        return sketch.add(dots.marks()).diagram(title);
    }

    private static void legend(Sketch sketch, Words words) {
        List<Mark.Symbol> symbols =
                List.of(Mark.Symbol.SMALL_DISC, Mark.Symbol.RING, Mark.Symbol.DISC, Mark.Symbol.CROSS);
        List<Role> roles = List.of(Role.BOUNDS, Role.BOUNDS, Role.HIT, Role.REJECTED);
        List<String> names = List.of("opened", "emptyLeaf", "hitLeaf", "skipped");
        for (int i = 0; i < 4; i++) {
            Vec2 at = new Vec2(22 + 96 * i, 244);
            sketch.dot(at, roles.get(i), symbols.get(i))
                    .label(at.plus(4, 0), words.get("legend." + names.get(i)), roles.get(i), Anchor.RIGHT);
        }
    }

    private static Role role(Visit visit) {
        return visit.skipped() ? Role.REJECTED : visit.itemsHit().isEmpty() ? Role.BOUNDS : Role.HIT;
    }

    private static Mark.Symbol symbol(Visit visit) {
        if (visit.skipped()) {
            return Mark.Symbol.CROSS;
        }
        return !visit.children().isEmpty()
                ? Mark.Symbol.SMALL_DISC
                : visit.itemsHit().isEmpty() ? Mark.Symbol.RING : Mark.Symbol.DISC;
    }

    /** The last few visits or, once it is over, those round the hit. {@code items} is the key of the line about a leaf. */
    Table table(String items, Words words) {
        int lastHit = IntStream.range(0, shownVisits)
                .filter(i -> !visits().get(i).itemsHit().isEmpty())
                .max()
                .orElse(shownVisits);
        int last = isFinished() ? Math.min(shownVisits, Math.max(ROWS_SHOWN, lastHit + 3)) : shownVisits;
        return Table.of(
                words.get("table.visits"),
                IntStream.range(Math.max(0, last - ROWS_SHOWN), last)
                        .mapToObj(i -> {
                            Visit visit = visits().get(i);
                            long met = visit.children().stream()
                                    .filter(TreeWalk.Child::met)
                                    .count();
                            String what = visit.skipped()
                                    ? words.get("visit.skipped")
                                    : visit.children().isEmpty()
                                            ? words.get(
                                                    items,
                                                    visit.itemsHit().size(),
                                                    visit.items().size())
                                            : words.get(
                                                    "visit.opened",
                                                    met,
                                                    visit.children().size());
                            return Table.Row.of(role(visit), i + 1, visit.level(), what);
                        })
                        .toList());
    }
}
