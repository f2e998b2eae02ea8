<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>GraphData</name>
    <message numerus="yes">
        <source>%n cycle(s)</source>
        <translation>
            <numerusform>%n cycle</numerusform>
            <numerusform>%n cycles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %n pause(s), %2 full</source>
        <translation>
            <numerusform>%1, %n pause, %2 full</numerusform>
            <numerusform>%1, %n pauses, %2 full</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pause(s), %1</source>
        <translation>
            <numerusform>%n pause, %1</numerusform>
            <numerusform>%n pauses, %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n collection(s), %1</source>
        <translation>
            <numerusform>%n collection, %1</numerusform>
            <numerusform>%n collections, %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n GC(s)</source>
        <translation>
            <numerusform>%n GC</numerusform>
            <numerusform>%n GCs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gclab::TransportBar</name>
    <message numerus="yes">
        <source>%Ln step(s) a second</source>
        <translation>
            <numerusform>%Ln step a second</numerusform>
            <numerusform>%Ln steps a second</numerusform>
        </translation>
    </message>
</context>
</TS>
