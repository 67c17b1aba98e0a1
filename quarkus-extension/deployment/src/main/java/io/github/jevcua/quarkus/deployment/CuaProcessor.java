package io.github.jevcua.quarkus.deployment;

import dev.langchain4j.model.chat.ChatModel;
import io.github.jevcua.quarkus.CuaToolProviderSupplier;
import io.github.jevcua.quarkus.internal.CuaBeans;
import io.github.jevcua.quarkus.internal.Deciders;
import io.github.jevcua.runtime.JevRuntime;
import io.quarkus.arc.deployment.AdditionalBeanBuildItem;
import io.quarkus.arc.deployment.UnremovableBeanBuildItem;
import io.quarkus.deployment.annotations.BuildStep;
import io.quarkus.deployment.builditem.AdditionalIndexedClassesBuildItem;
import io.quarkus.deployment.builditem.FeatureBuildItem;

class CuaProcessor {

    @BuildStep
    FeatureBuildItem feature() {
        return new FeatureBuildItem("cua");
    }

    @BuildStep
    AdditionalBeanBuildItem beans() {
        return AdditionalBeanBuildItem.builder()
                .addBeanClasses(CuaBeans.class, Deciders.class, CuaToolProviderSupplier.class)
                .setUnremovable()
                .build();
    }

    /** quarkus-langchain4j inspects the supplier that a service names. */
    @BuildStep
    AdditionalIndexedClassesBuildItem index() {
        return new AdditionalIndexedClassesBuildItem(CuaToolProviderSupplier.class.getName());
    }

    /** The decider is chosen at run time, so the build cannot tell whether a chat model is in use. */
    @BuildStep
    UnremovableBeanBuildItem lookedUpAtRunTime() {
        return UnremovableBeanBuildItem.beanTypes(ChatModel.class, JevRuntime.class, JevRuntime.Builder.class);
    }
}
