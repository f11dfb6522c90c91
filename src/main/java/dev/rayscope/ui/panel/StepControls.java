package dev.rayscope.ui.panel;

import dev.rayscope.content.Page;
import dev.rayscope.lesson.Param;
import dev.rayscope.ui.look.Widgets;
import dev.rayscope.ui.state.Session;
import java.util.List;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;

/** The few controls that matter at this step. */
public final class StepControls extends GridPane {
    private final Editors editors;

    public StepControls(Session session) {
        getStyleClass().add("step-controls");
        ColumnConstraints labels = new ColumnConstraints();
        labels.setMinWidth(USE_PREF_SIZE);
        ColumnConstraints controls = new ColumnConstraints();
        controls.setHgrow(Priority.ALWAYS);
        getColumnConstraints().addAll(labels, controls);
        editors = new Editors(session, installed -> {
            getChildren().clear();
            for (int row = 0; row < installed.size(); row++) {
                addRow(
                        row,
                        Widgets.label(installed.get(row).label(), "muted"),
                        installed.get(row).node());
            }
        });
    }

    public void show(Page page) {
        show(page.controls(), page);
    }

    void show(List<Param> params, Page page) {
        editors.show(params, page);
    }
}
