package dev.tickwork.dungeon.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.dungeon.Dungeon;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropagationMode;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;

/** Runs the manual's failing property, and passes if it fails as the manual says. */
@AddLifecycleHook(value = ShrinkingExampleTest.FailsAsDocumented.class, propagateTo = PropagationMode.ALL_DESCENDANTS)
class ShrinkingExampleTest extends BossProperties {
    static class FailsAsDocumented implements AroundPropertyHook {
        @Override
        public PropertyExecutionResult aroundProperty(PropertyLifecycleContext context, PropertyExecutor property)
                throws IOException {
            PropertyExecutionResult result = property.execute();
            Dungeon first =
                    (Dungeon) result.originalSample().orElseThrow().parameters().get(0);
            Dungeon shrunk =
                    (Dungeon) result.shrunkSample().orElseThrow().parameters().get(0);
            String source = Files.readString(Path.of("src/test/java/dev/tickwork/dungeon/testing/BossProperties.java"));

            assertThat(first.layout().rooms()).hasSizeGreaterThan(4);
            assertThat(shrunk.layout().rooms()).hasSize(4);
            assertThat(shrunk.seed()).isZero();
            assertThat(shrunk.roomWidth()).isEqualTo(3);
            assertThat(shrunk.roomHeight()).isEqualTo(3);
            assertThat(Files.readString(Path.of("../docs/dungeon-testing.md")))
                    .contains("```java BossProperties.java\n" + source.substring(source.indexOf("class ")) + "```");
            return result.mapToSuccessful();
        }
    }
}
