package dev.rayscope.ui;

import dev.rayscope.content.Lesson;
import dev.rayscope.ui.look.Look;
import dev.rayscope.ui.look.Widgets;
import java.net.URL;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The lessons, each with a thumbnail and a line about it. */
final class CourseList extends VBox {
    private static final double THUMBNAIL_EMS = 10;

    CourseList(List<Lesson> lessons, Lesson current, Look look, Consumer<Lesson> onChoice) {
        getStyleClass().add("course-list");
        for (Lesson lesson : lessons) {
            ImageView thumbnail = new ImageView();
            URL picture = CourseList.class.getResource("/" + lesson.thumbnail());
            thumbnail.setImage(picture == null ? null : new Image(picture.toExternalForm(), true));
            thumbnail.setFitWidth(THUMBNAIL_EMS * look.textSize());
            thumbnail.setFitHeight(0.75 * thumbnail.getFitWidth());
            Label summary = Widgets.wrapped(lesson.words().get("summary"), "muted", "summary");
            Button entry = new Button(
                    null,
                    Widgets.styled(
                            new HBox(thumbnail, new VBox(Widgets.label(lesson.title(), "subheading"), summary)),
                            "entry"));
            entry.setId("lesson-" + lesson.id());
            entry.setAccessibleText(lesson.title());
            entry.setMaxWidth(Double.MAX_VALUE);
            entry.setOnAction(event -> onChoice.accept(lesson));
            getChildren().add(lesson.equals(current) ? Widgets.styled(entry, "current") : entry);
        }
    }
}
