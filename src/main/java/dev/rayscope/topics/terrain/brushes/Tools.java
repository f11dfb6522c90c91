package dev.rayscope.topics.terrain.brushes;

import dev.rayscope.assets.Names;
import dev.rayscope.core.brushes.Brush;
import dev.rayscope.core.brushes.Layer;
import dev.rayscope.core.brushes.Tool;
import dev.rayscope.core.image.Bitmap;
import dev.rayscope.core.math.Checks;
import dev.rayscope.lesson.Kind;
import dev.rayscope.lesson.Param;
import dev.rayscope.lesson.Setting;
import dev.rayscope.lesson.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The toolbar's parameters. Each tool keeps its own settings. */
final class Tools {
    static final Setting<String> TOOL = new Setting<>("tool", new Kind.Choice(Names.all(Tool.class)), "raise");
    static final Setting<Boolean> SPLIT = new Setting<>("split", new Kind.Flag(), false);
    static final Setting<Double> SIZE = Setting.number("size", 14, 2, 64);
    static final Setting<Double> STRENGTH = Setting.number("strength", 0.6, 0, 1);
    static final Setting<Double> FALLOFF = Setting.number("falloff", 0.9, 0, 1);

    private static final Setting<String> MASK = new Setting<>("mask", new Kind.Text(), "round");
    private static final Setting<String> LAYER =
            new Setting<>("layer", new Kind.Choice(Names.all(Layer.class)), "sand");

    private Tools() {}

    static List<Param> params(Values values) {
        List<Param> params = new ArrayList<>(List.of(TOOL.param(), SPLIT.param()));
        Kind<String> masks = new Kind.Choice(MaskLibrary.in(values).names());
        for (String tool : Names.all(Tool.class)) {
            Stream.of(SIZE, STRENGTH, FALLOFF).forEach(setting -> params.add(param(tool, setting, setting.kind())));
            params.add(param(tool, MASK, masks));
        }
        params.add(param(Names.of(Tool.PAINT), LAYER, LAYER.kind()));
        return params;
    }

    private static <T> Param param(String tool, Setting<T> setting, Kind<T> kind) {
        Setting<T> own = of(tool, setting);
        return Param.of(setting.id(), kind, own::in, own::set).ownedBy(tool);
    }

    private static <T> Setting<T> of(String tool, Setting<T> setting) {
        return setting.like(tool + "." + setting.id(), setting.initial());
    }

    /** The chosen tool and its settings, as a stroke starts with them. */
    static String brushText(Values values) {
        String tool = TOOL.in(values);
        return Stream.of(SIZE, STRENGTH, FALLOFF, MASK, LAYER)
                .map(setting -> param(tool, setting).text(values))
                .collect(Collectors.joining(" ", tool + " ", ""));
    }

    private static <T> Param param(String tool, Setting<T> setting) {
        return of(tool, setting).param();
    }

    static Brush brush(Values values) {
        return brush(brushText(values).split(" ", -1), MaskLibrary.in(values));
    }

    static Brush brush(String[] words, MaskLibrary library) {
        Checks.require(words.length == 6, "a brush is TOOL SIZE STRENGTH FALLOFF MASK LAYER, and a point is X Z");
        return new Brush(
                Names.parse(Tool.class, words[0]),
                SIZE.kind().parse(words[1]),
                STRENGTH.kind().parse(words[2]),
                FALLOFF.kind().parse(words[3]),
                library.named(words[4]),
                Names.parse(Layer.class, words[5]));
    }

    /** Adds a mask to the library, and gives it to the chosen tool. */
    static Values withMask(Values values, String name, Bitmap picture) {
        MaskLibrary library = MaskLibrary.in(values).with(name, picture);
        return of(TOOL.in(values), MASK)
                .set(
                        MaskLibrary.SETTING.set(values, library.text()),
                        library.names().get(library.names().size() - 1));
    }

    /** Throws if a tool's mask is not in the library. */
    static void checkMasks(Values values) {
        Names.all(Tool.class)
                .forEach(tool -> MaskLibrary.in(values).named(of(tool, MASK).in(values)));
    }
}
