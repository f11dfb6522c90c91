package dev.rayscope.ui.figure;

import dev.rayscope.core.image.Bitmap;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.export.SolidRenderer;
import dev.rayscope.lesson.figure.SolidView;
import dev.rayscope.ui.look.Look;
import dev.rayscope.ui.state.LatestOnly;
import java.util.List;
import javafx.application.Platform;
import javafx.scene.image.ImageView;

/** Takes the 3D subscene's place where JavaFX has no 3D. Core's renderer draws the solids, off the FX thread. */
final class SoftwareSolids extends ImageView {
    private final LatestOnly thread = new LatestOnly("solids");
    private List<Object> requested = List.of();

    void show(SolidView view, Vec2 size) {
        setFitWidth(size.x());
        setFitHeight(size.y());
        if (!List.of(view, size).equals(requested)) {
            requested = List.of(view, size);
            thread.submit(() -> {
                Bitmap picture = SolidRenderer.render(view, (int) size.x(), (int) size.y());
                Platform.runLater(() -> setImage(Look.image(picture)));
            });
        }
    }
}
