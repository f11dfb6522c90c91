package dev.rayscope.ui.panel;

import dev.rayscope.ui.look.Widgets;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import javafx.animation.AnimationTimer;
import javafx.scene.control.Button;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Runs a time round and round its loop. It stops when its control leaves the window. */
final class PlayButton extends Button {
    private final FontIcon icon = new FontIcon(Feather.PLAY);
    private final AnimationTimer clock;
    private boolean playing;
    private double startSeconds;
    private long startNanos;

    PlayButton(double length, DoubleSupplier current, DoubleConsumer setSeconds) {
        clock = new AnimationTimer() {
            @Override
            public void handle(long now) {
                startNanos = startNanos == 0 ? now : startNanos;
                setSeconds.accept(length > 0 ? (startSeconds + (now - startNanos) / 1e9) % length : 0);
            }
        };
        setId("playTime");
        setGraphic(icon);
        Widgets.named(Widgets.styled(this, "flat", "icon-only"), Widgets.say("playTime"));
        setOnAction(event -> {
            startSeconds = current.getAsDouble();
            setPlaying(!playing);
        });
        sceneProperty().subscribe(() -> setPlaying(false));
    }

    private void setPlaying(boolean on) {
        playing = on;
        startNanos = 0;
        icon.setIconCode(on ? Feather.PAUSE : Feather.PLAY);
        if (on) {
            clock.start();
        } else {
            clock.stop();
        }
    }
}
