wend_module(sketch USES maze PRIVATE OpenCV::imgproc PRECOMPILED <opencv2/imgproc.hpp>)
