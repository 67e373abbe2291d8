/** Needs and smart objects for Tickwork. */
module dev.tickwork.smartobjects {
    requires transitive dev.tickwork;
    requires com.google.common;

    exports dev.tickwork.smartobjects;
}
