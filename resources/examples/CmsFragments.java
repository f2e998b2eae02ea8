//JAVA_OPTIONS -XX:+UseConcMarkSweepGC -XX:ParallelGCThreads=1 -Xmx1536 -Xmn512 -XX:PretenureSizeThreshold=200
//JAVA_OPTIONS -XX:-UseTLAB
class CmsFragments {}
