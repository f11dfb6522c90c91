package dev.rayscope.topics.terrain.decals;

import dev.rayscope.assets.Numbers;
import dev.rayscope.core.decals.Decal;
import dev.rayscope.core.decals.Receiver;
import dev.rayscope.core.math.Checks;
import dev.rayscope.core.math.Convention;
import dev.rayscope.core.math.Vec3;
import dev.rayscope.lesson.Kind;
import dev.rayscope.lesson.Param;
import dev.rayscope.lesson.Setting;
import dev.rayscope.lesson.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.joml.Matrix4d;

/** The decals that stay when the click moves on. Each is kept as eight numbers, in a right-handed world. */
final class KeptDecals {
    private static final Setting<String> KEPT = new Setting<>("kept", new Kind.Text(), "");
    private static final int MOST = 32;

    private KeptDecals() {}

    /** The list, and a switch that puts the clicked decal on it or takes it off. */
    static List<Param> params() {
        return List.of(
                Param.of(KEPT.id(), KEPT.kind(), KEPT::in, (values, text) -> {
                    Values changed = KEPT.set(values, text);
                    Checks.require(in(changed).size() <= MOST, "at most " + MOST + " decals can be kept");
                    return changed;
                }),
                Param.of(
                        "keep",
                        new Kind.Flag(),
                        values -> entries(values).contains(clicked(values)),
                        KeptDecals::keep));
    }

    static Values cleared(Values values) {
        return KEPT.reset(values);
    }

    static List<Decal> in(Values values) {
        return entries(values).stream()
                .map(entry -> parse(entry, values.scene().convention()))
                .toList();
    }

    /** The clicked decal is drawn anyway, and would be blended twice. */
    static List<Decal> besidesClicked(Values values) {
        return entries(values).isEmpty() ? List.of() : in(keep(values, false));
    }

    private static List<String> entries(Values values) {
        return Arrays.stream(KEPT.in(values).split(";", -1))
                .filter(entry -> !entry.isBlank())
                .toList();
    }

    /** When the list is full, the oldest goes. */
    private static Values keep(Values values, boolean kept) {
        String clicked = clicked(values);
        List<String> entries = new ArrayList<>(entries(values));
        if (!kept) {
            entries.remove(clicked);
        } else if (!clicked.isEmpty() && !entries.contains(clicked)) {
            entries.add(clicked);
        }
        return KEPT.set(values, String.join(";", entries.subList(Math.max(0, entries.size() - MOST), entries.size())));
    }

    private static String clicked(Values values) {
        Receiver.Spot spot = Backdrop.spot(values, Backdrop.receiver(values));
        if (spot == null) {
            return "";
        }
        Decal decal = DecalParams.decal(values, spot);
        Matrix4d mirror = values.scene().convention().toRightHanded();
        Vec3 centre = decal.centre().asPoint(mirror);
        Vec3 axis = decal.axis().asDirection(mirror);
        return DoubleStream.of(
                        centre.x(), centre.y(), centre.z(), axis.x(), axis.y(), axis.z(), decal.size(), decal.depth())
                .mapToObj(number -> Numbers.decimals(number, 3))
                .collect(Collectors.joining(","));
    }

    private static Decal parse(String entry, Convention convention) {
        double[] numbers = Numbers.parseList(entry, 8);
        Checks.requireUsable("each number", numbers);
        Matrix4d mirror = convention.toRightHanded();
        Vec3 axis = new Vec3(numbers[3], numbers[4], numbers[5]).asDirection(mirror);
        Checks.requirePositive("the length of a decal's axis", axis.length());
        return Decal.facing(
                new Vec3(numbers[0], numbers[1], numbers[2]).asPoint(mirror),
                axis.unit(),
                numbers[6],
                numbers[7],
                convention);
    }
}
