package io.github.jevcua.planner.task;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.testkit.FakeControl;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

@Execution(ExecutionMode.CONCURRENT)
public abstract class OnABench {
    public Bench bench;
    public FakeControl window;

    @BeforeEach
    void open(@TempDir Path folder) {
        bench = new Bench(folder.resolve("tasks"));
        window = bench.window;
    }

    @AfterEach
    void close() {
        bench.close();
    }

    public static void assertIs(TaskState state, TaskView task) {
        assertThat(task.state()).as(task.summary()).isEqualTo(state);
    }
}
