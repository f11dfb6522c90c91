package dev.rayscope.topics.picking;

import dev.rayscope.assets.BadInputException;
import dev.rayscope.core.geometry.Scene;
import dev.rayscope.core.geometry.TriangleSearch;
import dev.rayscope.core.picking.Picker;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** The mistakes by id. Each is a picker with a stage replaced by what people really write. */
public final class PickingMistakes {
    private static final Map<String, BiFunction<Scene, TriangleSearch, Picker>> PICKERS = new LinkedHashMap<>();

    static {
        PICKERS.put("y-not-flipped", RayMistakes.YNotFlipped::new);
        PICKERS.put("y-bracket-slip", RayMistakes.YBracketSlip::new);
        PICKERS.put("viewport-offset-ignored", RayMistakes.ViewportOffsetIgnored::new);
        PICKERS.put("pixel-ratio", RayMistakes.PixelRatio::new);
        PICKERS.put("aspect-ignored", RayMistakes.AspectIgnored::new);
        PICKERS.put("full-angle", RayMistakes.FullAngle::new);
        PICKERS.put("wrong-handedness", RayMistakes.WrongHandedness::new);
        PICKERS.put("ortho-ray-from-eye", RayMistakes.OrthoRayFromEye::new);
        PICKERS.put("view-not-inverted", RayMistakes.ViewNotInverted::new);
        PICKERS.put("direction-as-point", RayMistakes.DirectionAsPoint::new);
        PICKERS.put("ray-reused", ObjectMistakes.RayReused::new);
        PICKERS.put("last-hit-wins", ObjectMistakes.LastHitWins::new);
        PICKERS.put("local-distance-compared", ObjectMistakes.LocalDistanceCompared::new);
        PICKERS.put("behind-accepted", ObjectMistakes.BehindAccepted::new);
        PICKERS.put("clip-planes-ignored", ObjectMistakes.ClipPlanesIgnored::new);
    }

    private PickingMistakes() {}

    public static List<String> ids() {
        return List.copyOf(PICKERS.keySet());
    }

    /** Unlike the right picker, a mistaken one is for one thread only. */
    public static Picker picker(String mistake, Scene scene, TriangleSearch search) {
        BiFunction<Scene, TriangleSearch, Picker> picker = PICKERS.get(mistake);
        if (picker == null) {
            throw BadInputException.unknown("mistake", mistake, ids());
        }
        return picker.apply(scene, search);
    }
}
